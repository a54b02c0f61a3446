"""Reads a page from its picture, with the English and Chinese models that ship in RapidOCR."""

import math
import os
from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import pypdfium2
from PIL import Image

from ...domain.document import Box, PlacedText
from .characters import tidy
from .columns import in_reading_order
from .lines import Line, Sheet
from .pdf_lines import finish

_PIXELS = 2000  # on the longer side: about 180 dpi on Letter and A4
_DETECTION_PIXELS = 1280  # finding lines needs less detail than reading them, and costs more
_NARROWING = 0.8  # the time goes with the length of the lines; at 0.7, words are lost
_SAMPLED = 8  # lines, from the longest to the shortest, that tell which way up a page is
_CLEAR = 0.9  # a page that scores less may be upside down
_LEGIBLE = 0.6  # the model gives up to about this for stains, signatures and other scripts


@dataclass(frozen=True, slots=True)
class _Piece:
    text: str
    score: float
    corners: list[list[float]]  # clockwise from the top left, in pixels

    @property
    def width(self) -> float:
        return math.dist(self.corners[0], self.corners[1])

    @property
    def height(self) -> float:
        return math.dist(self.corners[0], self.corners[3])


def picture_of(page: pypdfium2.PdfPage) -> np.ndarray:
    with closing(page.render(scale=_PIXELS / max(page.get_size()))) as bitmap:
        return bitmap.to_numpy()[:, :, :3].copy()


def recognise(picture: np.ndarray, page: pypdfium2.PdfPage) -> Sheet:
    """The sheet has no lines if nothing in the page's picture is legible."""
    view = _upright(picture)
    pieces = view.pieces()
    legibility = _legibility(pieces)
    pieces = [piece for piece in pieces if piece.score >= _LEGIBLE]
    if legibility < _LEGIBLE or not _has_words(pieces):
        return Sheet()
    lines = _lines(pieces, points=max(page.get_size()) / _PIXELS)
    return Sheet(
        finish(in_reading_order([line for line, _ in lines])),
        legibility=round(legibility, 3),
        placed=tuple(PlacedText(piece.text, view.box(piece), view.turn) for _, piece in lines),
    )


class _View:
    """The lines of a scan that is taken to be turned clockwise by `turn` degrees.

    Finding lines takes a sixth of the time of reading them, so a few are read to test the turn.
    """

    def __init__(self, picture: np.ndarray, turn: int) -> None:
        self.turn = turn
        upright = Image.fromarray(np.rot90(picture, turn // 90))
        self._width, self._height = upright.size
        self._picture = np.asarray(upright.resize((round(self._width * _NARROWING), self._height)))
        boxes = getattr(_engine()(self._picture, use_rec=False), "boxes", None)
        self._boxes = sorted([] if boxes is None else boxes, key=lambda box: -np.ptp(box[:, 0]))
        self._step = len(self._boxes) // _SAMPLED + 1

    @property
    def is_on_its_side(self) -> bool:
        return sum(np.ptp(box[:, 1]) - np.ptp(box[:, 0]) / _NARROWING for box in self._boxes) > 0

    @cached_property
    def sample(self) -> list[_Piece]:
        return self._read(self._boxes[:: self._step])

    def pieces(self) -> list[_Piece]:
        return self.sample + self._read([b for at, b in enumerate(self._boxes) if at % self._step])

    def box(self, piece: _Piece) -> Box:
        corners = [(x / self._width, y / self._height) for x, y in piece.corners]
        for _ in range(self.turn // 90):
            corners = [(1 - y, x) for x, y in corners]
        across, down = zip(*corners, strict=True)
        return Box(*(round(edge, 4) for edge in (min(across), min(down), max(across), max(down))))

    def _read(self, boxes: list[np.ndarray]) -> list[_Piece]:
        if not boxes:
            return []
        result = _engine().recognize_txt(_engine().crop_text_regions(self._picture, boxes))
        return [
            _Piece(text, float(score), (box / (_NARROWING, 1)).tolist())
            for text, score, box in zip(map(tidy, result.txts), result.scores, boxes, strict=True)
            if text
        ]


def _upright(picture: np.ndarray) -> _View:
    view = _View(picture, 0)
    if view.is_on_its_side:
        view = _View(picture, 90)
    if view.sample and _legibility(view.sample) < _CLEAR:
        return max(view, _View(picture, view.turn + 180), key=lambda v: _legibility(v.sample))
    return view


@cache
def _engine() -> Any:
    # ONNX Runtime reports to its maker unless this is set before it is loaded.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import rapidocr

    # With these paths given, RapidOCR never tries to download a model.
    models = Path(rapidocr.__file__).parent / "models"
    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Global.text_score": 0.0,
            "Det.model_path": str(next(models.glob("*_det_*.onnx"))),
            "Rec.model_path": str(next(models.glob("*_rec_*.onnx"))),
            "Det.limit_type": "max",
            "Det.limit_side_len": _DETECTION_PIXELS,
            "Rec.rec_batch_num": 1,  # a batch is padded to its longest line
            "Rec.rec_img_shape": [3, 48, 96],  # and each line to this width: a table's are short
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,  # each core has its own process
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
        }
    )


def _has_words(pieces: list[_Piece]) -> bool:
    """The shapes in a picture are read as single symbols, often with confidence."""
    return any(sum(map(str.isalnum, piece.text)) > 1 for piece in pieces)


def _legibility(pieces: list[_Piece]) -> float:
    """The model's confidence, averaged over the length of the lines that it found."""
    length = sum(piece.width for piece in pieces)
    return sum(piece.score * piece.width for piece in pieces) / length if length else 0.0


def _lines(pieces: list[_Piece], points: float) -> list[tuple[Line, _Piece]]:
    """Row by row and from the left, with the slant of a crooked scan taken out."""
    longest = sorted(pieces, key=lambda piece: -piece.width)[: len(pieces) // 3 + 1]
    slant = median((p.corners[1][1] - p.corners[0][1]) / max(p.width, 1) for p in longest)
    lines = []
    for piece in pieces:
        x, y = (sum(values) / 4 for values in zip(*piece.corners, strict=True))
        x, y, half = (x + slant * y) * points, (y - slant * x) * points, piece.width * points / 2
        # The boxes have a border of about a tenth of their height.
        border = 0.1 * piece.height * points
        lines.append((Line(piece.text, x - half + border, x + half - border, y, 8 * border), piece))
    lines.sort(key=lambda pair: pair[0].middle)
    rows: list[list[tuple[Line, _Piece]]] = []
    for line, piece in lines:
        if not rows or line.middle - rows[-1][0][0].middle > 0.5 * line.height:
            rows.append([])
        rows[-1].append((line, piece))
    return [pair for row in rows for pair in sorted(row, key=lambda pair: pair[0].left)]
