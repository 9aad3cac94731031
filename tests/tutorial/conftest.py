import pytest

from trainer.plugins.loading import load
from trainer.tutorial import figures
from trainer.tutorial.parsing import read_lesson


@pytest.fixture(scope="session")
def built_in():
    return load([])[0]


@pytest.fixture(scope="session")
def sections(built_in):
    return {s.slug: s for s in sorted(built_in.sections, key=lambda section: section.order)}


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a lesson: the section, and each mistake as (line, message)."""

    def read_(content, name="lesson.md", **figure_types):
        file = tmp_path / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        section, mistakes = read_lesson(file, figures.BUILT_IN | figure_types)
        return section, [(mistake.line, mistake.message) for mistake in mistakes]

    return read_


@pytest.fixture
def solve(sections):
    """Solves the named exercises of a section, or all of them. Returns the last reply."""

    def solve_(visitor, slug, *names):
        for name in names or sections[slug].exercises:
            body = {"exercise": name, "answer": sections[slug].exercises[name].solution}
            reply = visitor.post(f"/api/pages/tutorial/{slug}/answers", body, expect=200).json
        return reply

    return solve_
