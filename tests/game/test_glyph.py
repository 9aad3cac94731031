import math
import re
from xml.etree import ElementTree

import pytest

from game import draw_glyph


def spokes(byte):
    paths = ElementTree.fromstring(draw_glyph(byte)).findall("path")
    return frozenset(path.get("d") for path in paths if path.get("class") == "spoke")


def test_all_256_glyphs_differ_and_each_is_the_sum_of_its_bits():
    assert len({spokes(byte) for byte in range(256)}) == 256
    for byte in range(256):
        assert spokes(byte) == frozenset().union(*(spokes(byte & 1 << n) for n in range(8)))


@pytest.mark.parametrize(("weight", "degrees"), [(8, 67.5), (4, 22.5), (2, -22.5), (1, -67.5)])
@pytest.mark.parametrize("right", [False, True])
def test_each_spoke_is_where_the_rules_put_it(weight, degrees, right):
    (path,) = spokes(weight * 16 if right else weight)
    x, y = map(float, re.findall(r"-?[\d.]+", path)[2:])
    assert (x > 0) == right
    assert math.degrees(math.atan2(-y, abs(x))) == pytest.approx(degrees, abs=0.2)


def test_plug_and_dots_are_drawn_on_request():
    assert "plug" in draw_glyph(0x1D, plugged=True)
    assert "plug" not in draw_glyph(0x1D)
    assert draw_glyph(0x1D).count('class="dot') == 4
    assert "dot" not in draw_glyph(0x1D, dots=False)
