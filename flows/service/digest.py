"""The nightly digest. It may leave the machine, so it holds names and links, and no quotes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import TYPE_CHECKING

import sqlalchemy as sa

from ...configs.playbooks import load_playbook
from ...configs.settings import Settings
from ...domain.errors import EverypageError, UsageError
from ...storage import news
from .requests import playbook_sources

if TYPE_CHECKING:
    from apprise import Apprise

# A first run over an archive has thousands. The headline counts all, and the pages list all.
LINES_PER_PART = 100


@dataclass(frozen=True, slots=True)
class Line:
    document: str
    link: str
    remark: str


@dataclass(frozen=True, slots=True)
class Digest:
    headline: str
    problems: Sequence[str]
    parts: dict[str, list[Line]]
    risks: list[news.NewRisk]

    def markdown(self) -> str:
        def entry(line: Line) -> str:
            return f"- [{_escaped(line.document)}]({line.link}): {_escaped(line.remark)}"

        blocks = [f"# {self.headline}", *map(_escaped, self.problems)]
        for title, lines, rest in self._parts():
            blocks += [f"## {title}", "\n".join([*map(entry, lines), *rest])]
        return "\n\n".join(blocks)

    def text(self) -> str:
        blocks = [self.headline, *self.problems]
        for title, lines, rest in self._parts():
            entries = (f"- {_one_line(x.document)}: {x.remark}\n  {x.link}" for x in lines)
            blocks.append("\n".join([f"{title}:", *entries, *rest]))
        return "\n\n".join(blocks)

    def _parts(self) -> Iterator[tuple[str, list[Line], list[str]]]:
        for title, lines in self.parts.items():
            if lines:
                more = len(lines) - LINES_PER_PART
                yield title, lines[:LINES_PER_PART], [f"- and {more:,} more"] * (more > 0)


def compose(
    connection: sa.Connection, settings: Settings, started: datetime, problems: Sequence[str]
) -> Digest:
    def line(document_id: int, name: str, remark: str) -> Line:
        return Line(name, f"{settings.address}/documents/{document_id}", remark)

    risks, today = news.new_risks(connection), date.today()
    risky = [
        line(*document, _titles([risk.rule for risk in group]))
        for document, group in groupby(risks, lambda risk: (risk.document_id, risk.document))
    ]
    last = today + timedelta(days=settings.digest_days)
    due = [
        line(document_id, name, f"notice by {day}" + ("" if status == "found" else " (to check)"))
        for document_id, name, day, status in news.deadlines(
            connection, _deadline_questions(settings), today, last
        )
    ]
    failed = [
        line(document_id, name, "failed" if status == "failed" else "no playbook fits it")
        for document_id, name, status in news.failures(connection)
    ]
    headline = (
        f"Reviewed: {news.reviewed_since(connection, started):,}. New high risks: {len(risks):,}. "
        f"Notice deadlines: {len(due):,}. Failures: {len(failed) + len(problems):,}."
    )
    parts = {"New high risks": risky, "Notice deadlines": due, "Failures": failed}
    return Digest(headline, problems, parts, risks)


def send(digest: Digest, settings: Settings) -> None:
    if not settings.digest_url:
        return
    title = f"everypage: {digest.headline}"
    if not recipients(settings).notify(digest.text(), title, body_format="text"):
        raise EverypageError("The digest could not be delivered to digest_url.")


def recipients(settings: Settings) -> Apprise:
    from apprise import Apprise

    found = Apprise()
    for url in settings.digest_url.get_secret_value().split() if settings.digest_url else ():
        # Apprise knows the webhooks of chat services by their address. Any other is sent JSON.
        if not found.add(url) and not found.add(re.sub("^http", "json", url)):
            raise UsageError(
                "digest_url: write a webhook's URL, or for mail "
                "mailtos://user:password@mail.example.com?from=a@example.com&to=b@example.com"
            )
    return found


def _deadline_questions(settings: Settings) -> set[str]:
    sources = playbook_sources(settings).values()
    playbooks = (load_playbook(source, settings.playbooks_folder) for source in sources)
    return {q.id for each in playbooks for q in each.questions if q.derive == "notice_deadline"}


def _titles(rules: list[str | None]) -> str:
    stated = rules.count(None)
    return "; ".join([*filter(None, rules), *[f"{stated} stated in the document"] * (stated > 0)])


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&!#|~]", r"\\\g<0>", _one_line(text))
