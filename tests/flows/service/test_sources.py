import uuid
from types import SimpleNamespace

import pytest
from launch import contract

from everypage.configs.settings import load_settings
from everypage.configs.settings.service import Source
from everypage.domain.errors import EverypageError, UsageError
from everypage.flows.service.sources import arrivals_of, missing_folders
from everypage.flows.service.uploads import delete_document


@pytest.fixture
def bucket(s3, database):
    root = f"legal/{uuid.uuid4().hex}"

    def collect(path=f"s3://{root}/", **settings):
        source = Source(path=path, options=s3.options)
        groups = arrivals_of(database, load_settings(**settings), source, lambda file: True)
        return [arrival for group in groups for arrival in group]

    def put(name, text):
        s3.files.pipe(f"{root}/{name}", text.encode())

    return SimpleNamespace(root=root, collect=collect, put=put)


def test_only_new_and_changed_objects_are_downloaded(bucket, s3, monkeypatch, sql):
    for name in ("a.txt", "2024/b c.txt", "~$a.docx"):
        bucket.put(name, contract(1))
    paths = [arrival.entry.path for arrival in bucket.collect()]
    assert paths == [f"s3://{bucket.root}/2024/b c.txt", f"s3://{bucket.root}/a.txt"]

    opened, real = [], type(s3.files).open
    monkeypatch.setattr(type(s3.files), "open", lambda *a: opened.append(a[1]) or real(*a))
    bucket.put("a.txt", contract(1).replace("Texas", "Maine"))
    assert [arrival.entry.version for arrival in bucket.collect()] == [1, 2]
    assert opened == [f"{bucket.root}/a.txt"]


def test_moved_vanished_and_deleted_objects_are_told_apart(bucket, s3, database, sql):
    for number, name in enumerate(("deleted.txt", "moved.txt", "vanished.txt")):
        bucket.put(name, contract(number))
    bucket.collect()
    delete_document(database, load_settings(), 1)
    s3.files.mv(f"{bucket.root}/moved.txt", f"{bucket.root}/renamed.txt")
    s3.files.rm(f"{bucket.root}/vanished.txt")
    bucket.collect()
    assert sql("SELECT id, name, vanished FROM documents") == [
        (2, "renamed.txt", 0),
        (3, "vanished.txt", 1),
    ]


def test_an_object_past_the_limit_is_refused_and_the_rest_go_on(bucket):
    bucket.put("a.txt", "a" * (2 << 20))
    bucket.put("b.txt", contract(1))
    refusals = [arrival.refusal for arrival in bucket.collect(max_file_mb=1)]
    assert refusals == ["the file is larger than 1 MB (max_file_mb)", None]


def test_a_misspelt_bucket_is_named(bucket):
    with pytest.raises(EverypageError, match="s3://legel/contracts: "):
        bucket.collect("s3://legel/contracts")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"sources": ["sftp://me:hunter2@files.test/a"]}, "put no password in the URL"),
        ({"sources": [{"path": "s3://legal", "watch": True}]}, "only a folder can be watched"),
        ({"timezone": "Berlin"}, "Europe/Berlin"),
    ],
)
def test_a_wrong_setting_is_explained(settings, said):
    with pytest.raises(UsageError, match=said) as raised:
        load_settings(**settings)
    assert "hunter2" not in str(raised.value)


def test_a_misspelt_folder_is_known_at_the_start(folder):
    sources = [str(folder), f"{folder}x", "s3://legal/contracts"]
    assert missing_folders(load_settings(sources=sources)) == [f"{folder}x"]
