"""Prints constraints.txt with each of our own dependencies at the oldest version that we allow."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
pins = dict(re.findall(r"^([\w.-]+)==(.+)$", Path("constraints.txt").read_text().lower(), re.M))
del pins["psycopg-binary"]  # It follows psycopg.
for requirement in project["dependencies"] + project["optional-dependencies"]["postgres"]:
    bounded = re.match(r"([\w.-]+).*?>=([\d.]+)", requirement.lower())
    assert bounded, f"{requirement} needs a lower bound."
    pins[bounded[1]] = bounded[2]
for name, version in pins.items():
    print(f"{name}=={version}")
