"""A small SVG canvas, on white so that a picture reads on a dark page too."""

from html import escape
from math import hypot

Point = tuple[float, float]

INK, GREY, PALE, WHITE = "#222", "#999", "#eee", "#fff"
RED, PINK, BLUE, SKY, SAND = "#c62828", "#ffd9d6", "#1565c0", "#d6e8ff", "#ffe9a8"
NODE_RADIUS = 18


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / hypot(end[0] - start[0], end[1] - start[1])
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def spell(*points: Point) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.parts = [
            (
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">'
            )
        ]
        self.box((0, 0), width, height, WHITE, "none")

    def svg(self) -> str:
        return "\n".join([*self.parts, "</svg>\n"])

    def box(self, at: Point, width: float, height: float, fill: str, edge: str = GREY) -> None:
        """`at` is the top left corner."""
        self.parts.append(
            f'<rect x="{at[0]:.1f}" y="{at[1]:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'fill="{fill}" stroke="{edge}"/>'
        )

    def disc(self, at: Point, radius: float, fill: str, edge: str = INK) -> None:
        self.parts.append(
            f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius}" fill="{fill}" '
            f'stroke="{edge}" stroke-width="1.5"/>'
        )

    def text(self, at: Point, words: object, colour: str = INK, size: int = 15) -> None:
        """`at` is the middle of the words."""
        self.parts.append(
            f'<text x="{at[0]:.1f}" y="{at[1] + 0.35 * size:.1f}" font-size="{size}" '
            f'fill="{colour}">{escape(str(words))}</text>'
        )

    def path(self, steps: str, colour: str, width: float) -> None:
        self.parts.append(
            f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
        )

    def line(self, start: Point, end: Point, colour: str = INK, width: float = 1.5) -> None:
        self.path(f"M{spell(start, end)}", colour, width)

    def arrow(
        self, start: Point, end: Point, colour: str = INK, bend: float = 0, gap: float = 0
    ) -> None:
        """It stops `gap` short of both ends, and bulges to its right if `bend` is positive."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        pull = start[0] + dx / 2 - bend * dy, start[1] + dy / 2 + bend * dx
        tail, tip = towards(start, pull, gap), towards(end, pull, gap)
        neck = towards(tip, pull, 10)
        across = 0.4 * (tip[1] - neck[1]), 0.4 * (neck[0] - tip[0])
        wings = [(neck[0] + side * across[0], neck[1] + side * across[1]) for side in (1, -1)]
        self.path(f"M{spell(tail)} Q{spell(pull, neck)}", colour, 1.2 if colour == GREY else 2)
        self.parts.append(f'<polygon points="{spell(tip, *wings)}" fill="{colour}"/>')

    def node(self, at: Point, label: object, fill: str = WHITE) -> None:
        self.disc(at, NODE_RADIUS, fill)
        self.text(at, label)

    def cell(self, at: Point, side: float, fill: str, label: object = "") -> None:
        """A square around `at`."""
        self.box((at[0] - side / 2, at[1] - side / 2), side, side, fill)
        if label != "":
            self.text(at, label)

    def ground(self, left: float, right: float, level: float) -> None:
        self.box((left, level), right - left, 8, PALE, "none")
        self.line((left, level), (right, level), GREY, 2)
