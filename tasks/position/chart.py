"""The curves as an SVG picture."""

from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment

from .scores import Curve


def draw_curves(title: str, curves: Sequence[Curve], size: int) -> str:
    source = (files(str(__package__)) / "templates/curves.svg").read_text("utf-8")
    template = Environment(autoescape=True, trim_blocks=True).from_string(source)
    positions = sorted({position for curve in curves for position in curve.accuracy})
    return template.render(title=title, curves=curves, size=size, positions=positions)
