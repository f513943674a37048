import re
from xml.etree import ElementTree

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from kems.server.laptop.qr import qr_svg, qr_terminal

TEXTS = [
    "http://192.168.1.23:8000/join/ABCD",
    "http://10.0.0.7:8000/table/ABCD#" + "k3Y_-" * 9,
    'WIFI:T:WPA;S:Blåbær <"hytta">;P:hemmelig;;',
]


def scan(modules):
    """Read a picture of one pixel per module, on a dark page and with no help from inversion."""
    page = Image.new("L", (modules.width + 8, modules.height + 8), "black")
    page.paste(modules, (4, 4))
    page = page.resize((page.width * 6, page.height * 6), Image.Resampling.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(page, try_invert=False)]


def draw_svg(svg):
    root = ElementTree.fromstring(svg)
    background, modules = root
    size = int(root.get("viewBox").split()[-1])
    picture = Image.new("L", (size, size), background.get("fill"))
    for square in re.findall(r"M(\d+),(\d+)H(\d+)V(\d+)H\1z", modules.get("d")):
        left, top, right, bottom = map(int, square)
        ImageDraw.Draw(picture).rectangle((left, top, right - 1, bottom - 1), modules.get("fill"))
    return picture


def draw_terminal(output, theme, colours=256):
    palette = {"16": 0, "231": 255}
    cells = []
    for line in output.splitlines():
        ink, paper = theme
        cells.append([])
        for codes, characters in re.findall(r"(?:\x1b\[([\d;]*)m)?([^\x1b]*)", line):
            if codes == "30;107":
                ink, paper = 0, 255
            elif colours == 256 and (chosen := re.fullmatch(r"38;5;(\d+);48;5;(\d+)", codes)):
                ink, paper = (palette[colour] for colour in chosen.groups())
            cells[-1] += [(character, ink, paper) for character in characters]
    picture = Image.new("L", (len(cells[0]), 2 * len(cells)))
    for y, line in enumerate(cells):
        for x, (character, ink, paper) in enumerate(line):
            picture.putpixel((x, 2 * y), ink if character in "▀█" else paper)
            picture.putpixel((x, 2 * y + 1), ink if character in "▄█" else paper)
    return picture


@pytest.mark.parametrize("text", TEXTS)
def test_the_svg_scans_as_its_text(text):
    assert scan(draw_svg(qr_svg(text))) == [text]


def test_the_svg_has_four_white_modules_on_every_side():
    picture = draw_svg(qr_svg(TEXTS[0]))
    dark_area = picture.point(lambda shade: 255 - shade).getbbox()
    assert dark_area == (4, 4, picture.width - 4, picture.height - 4)


def test_the_svg_scales_to_its_box_and_needs_no_styles():
    svg = qr_svg(TEXTS[0])
    assert "viewBox" in ElementTree.fromstring(svg).attrib
    assert "style" not in svg


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("theme", [(0, 255), (255, 0)], ids=["light", "dark"])
def test_the_terminal_code_scans_in_either_theme(text, theme):
    assert scan(draw_terminal(qr_terminal(text), theme)) == [text]


def test_it_scans_from_a_dark_console_that_knows_only_sixteen_colours():
    assert scan(draw_terminal(qr_terminal(TEXTS[0]), (255, 0), colours=16)) == [TEXTS[0]]


def test_a_join_link_fits_a_small_terminal_and_leaves_its_colours_alone():
    lines = qr_terminal(TEXTS[0]).splitlines()
    assert len(lines) <= 20
    assert all(line.endswith("\x1b[0m") for line in lines)
