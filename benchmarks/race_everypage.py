"""everypage in the race: the command as a user types it, from the PDFs, in a fresh home."""

import os
import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

from race_course import Clock, Course, Finish, Quoted

from everypage.configs.settings import load_settings
from everypage.storage import Database, records

_A_DAY = 86_400  # seconds; the peers have no time-out either


def run(course: Course, url: str, clock: Clock, fast: bool = False) -> Finish:
    with tempfile.TemporaryDirectory() as scratch:
        home, playbook = Path(scratch, "home"), Path(scratch, "cuad.yaml")
        shutil.copytree(course.weights, home / "weights")
        playbook.write_text(course.playbook.model_dump_json(exclude_defaults=True), "utf-8")
        settings = {
            "EVERYPAGE_HOME": str(home),
            "EVERYPAGE_MODEL": course.model,
            "EVERYPAGE_WINDOW": str(course.window),
            "EVERYPAGE_VOCABULARY": course.vocabulary_source,
            "EVERYPAGE_SERVER_TIMEOUT": str(_A_DAY),
        }
        command = [Path(sys.executable).with_name("everypage"), "review", *course.files.values()]
        command += ["--playbook", playbook, "--server", url, *(["--fast"] if fast else [])]
        with clock():
            ended = subprocess.run(command, env=os.environ | settings, capture_output=True)
        if ended.returncode:
            print(ended.stdout.decode(), ended.stderr.decode(), file=sys.stderr)
        return _stored(course, home)


def _stored(course: Course, home: Path) -> Finish:
    titles = {sha256(file.read_bytes()).hexdigest(): title for title, file in course.files.items()}
    answers, done = {}, 0
    with Database.open(load_settings(home=home)) as database, database.read() as connection:
        for state in records.states(connection):
            done += state.status == records.ReviewStatus.DONE
            record = records.load(connection, state.record_id)
            if title := titles.get(record.sha256):
                answers[title] = {
                    answer.question: Quoted(answer.status, tuple(e.quote for e in answer.evidence))
                    for answer in record.review.answers
                }
    return Finish(answers, {"failed reviews": len(course.files) - done})
