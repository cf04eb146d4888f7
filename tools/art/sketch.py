"""Vector illustration: inked forms with hard shadows, gathered into one SVG drawing."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import resvg_py
from PIL import Image

from tools.art import paths

INK = "#1a1022"
SHADE = "#1c0c3c"
WHITE = "#fffaf0"


def flicks(strokes: str, width: float) -> str:
    """Brush strokes that swell in the middle. Each is the x and y of a curve's points; commas part them."""
    outline = ""
    for stroke in strokes.split(","):
        spine = np.array(paths.curve([(x, y) for x, y in np.array(stroke.split(), float).reshape(-1, 2)], 20))
        along = np.gradient(spine, axis=0)
        swell = np.sin(np.linspace(0.12, np.pi, 20)[:, None]).clip(0) ** 0.8 * width / 2
        across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True) * swell
        outline += paths.polygon((x, y) for x, y in np.vstack([spine + across, (spine - across)[::-1]]))
    return outline


class Sketch:
    """Shadows and lights are translucent, so whatever is filled with `paint` takes any colour."""

    def __init__(self, paint: str) -> None:
        self.paint = paint
        self.elements: list[str] = []

    def fill(self, outline: str, ink: str, opacity: float = 1, soft: float = 0) -> None:
        blur = ""
        if soft:
            name = f"soft{len(self.elements)}"
            region = 'x="-100%" y="-100%" width="300%" height="300%"'
            self.elements.append(f'<filter id="{name}" {region}><feGaussianBlur stdDeviation="{soft}"/></filter>')
            blur = f'filter="url(#{name})"'
        self.elements.append(f'<path d="{outline}" fill="{ink}" opacity="{opacity}" {blur}/>')

    def line(self, path: str, ink: str, width: float, opacity: float = 1) -> None:
        self.elements.append(
            f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" opacity="{opacity}"/>'
        )

    def brush(self, strokes: str, ink: str, width: float, opacity: float = 1) -> None:
        self.fill(flicks(strokes, width), ink, opacity)

    @contextmanager
    def moved(self, transform: str) -> Iterator[None]:
        self.elements.append(f'<g transform="{transform}">')
        yield
        self.elements.append("</g>")

    @contextmanager
    def form(self, outline: str, ink: str, depth: float = 0, shade: str = SHADE, edge: float = 0.55) -> Iterator[None]:
        """An inked shape, in shadow for `depth` along its lower right. What is drawn meanwhile stays inside it."""
        name = f"form{len(self.elements)}"
        self.line(outline, INK, 2 * edge, 0.85)
        self.fill(outline, ink)
        self.elements.append(f'<clipPath id="{name}"><path d="{outline}"/></clipPath><g clip-path="url(#{name})">')
        yield
        if depth:
            self._crescent(outline, -depth, shade, 0.36)
            self._crescent(outline, 0.25 * depth, WHITE, 0.24)
        self.elements.append("</g>")

    def shape(self, outline: str, ink: str, depth: float = 0, edge: float = 0.5) -> None:
        with self.form(outline, ink, depth, edge=edge):
            pass

    def _crescent(self, outline: str, shift: float, ink: str, opacity: float) -> None:
        name = f"crescent{len(self.elements)}"
        cut = f'<path d="{outline}" transform="translate({shift} {0.6 * shift})"/>'
        self.elements.append(f'<mask id="{name}"><path d="{outline}" fill="#fff"/>{cut}</mask>')
        self.elements.append(f'<path d="{outline}" fill="{ink}" opacity="{opacity}" mask="url(#{name})"/>')

    def image(self, width: int, view: tuple[float, float, float, float] = (0, 0, 100, 100)) -> Image.Image:
        """The part of the drawing within (left, top, width, height)."""
        size = f'width="{width}" height="{round(width * view[3] / view[2])}" viewBox="{" ".join(map(str, view))}"'
        style = 'stroke-linecap="round" stroke-linejoin="round" color-interpolation-filters="sRGB"'
        text = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{"".join(self.elements)}</svg>'
        return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=text, skip_system_fonts=True))))
