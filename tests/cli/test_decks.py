import json
import os
import subprocess
import sys

import httpx
import pytest

from tests import fork_server
from tests.decks.fake_services import TatoebaMirror
from tests.formats.samples import zipped
from tests.servers import WORDRACE, environment, new_database
from wordrace.cli import main

LESSON = """English;German
I am here now.;Ich bin jetzt hier. | Jetzt bin ich hier.
My feet are cold.;Meine Füße sind kalt.
"""
MANYTHINGS = "You are an idiot.\tDu bist ein Idiot.\nWe like tea.\tWir mögen Tee.\n"


@pytest.fixture
def database(tmp_path):
    return new_database(tmp_path)


@pytest.fixture
def wordrace(database, tmp_path, monkeypatch, capfd):
    """Runs the command in this process. Gives what it printed, or exits with its failure."""
    monkeypatch.setenv("WORDRACE_DATABASE", str(database))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lesson.csv").write_text(LESSON, encoding="utf-8")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["wordrace", *map(str, arguments)])
        try:
            main()
        except SystemExit as end:
            if end.code:
                raise
        return capfd.readouterr().out

    return run


def exported(wordrace, name):
    return list(map(json.loads, wordrace("export", name, "--format", "jsonl").splitlines()))


def test_importing_twice_adds_nothing_and_another_file_adds_its_own(wordrace, tmp_path):
    assert "Added 4 sentences." in wordrace("import", "lesson.csv", "--deck", "Week 1")
    first = exported(wordrace, "Week 1")
    assert "Nothing was new." in wordrace("import", "lesson.csv", "--deck", " Week  1")
    assert exported(wordrace, "Week 1") == first

    (tmp_path / "more.txt").write_text("We like tea.\n???\n")
    report = wordrace("import", "more.txt", "--deck", "Week 1", "--languages", "en")
    assert 'Skipped more.txt, line 2: "???" has no words.\nAdded 1 sentence.' in report
    assert exported(wordrace, "Week 1")[1]["orders"][0] == ["jetzt", "bin", "ich", "hier"]
    assert "Week 1: 5 sentences; playable: 2 in de, 3 in en" in wordrace("decks")


@pytest.mark.parametrize("form", ["tsv", "jsonl"])
def test_an_export_imports_as_the_same_deck(wordrace, tmp_path, form):
    wordrace("import", "lesson.csv", "--deck", "first")
    (tmp_path / f"out.{form}").write_text(wordrace("export", "first", "--format", form), "utf-8")
    wordrace("import", f"out.{form}", "--deck", "second")
    assert exported(wordrace, "second") == exported(wordrace, "first")


def test_a_failure_is_one_line_and_changes_nothing(wordrace, tmp_path):
    (tmp_path / "bare.txt").write_text("We like tea.\n")
    before = wordrace("decks")
    for arguments, cause in [
        (["import", "lesson.csv", "lost\n.csv", "--deck", "a"], "Cannot open lost"),
        (["import", "lesson.csv", "bare.txt", "--deck", "a"], "which language"),
        (["import", "bare.txt", "--deck", "a", "--languages", "Elvish2"], "is no language"),
        (["import", "lesson.csv"], "--deck"),
        (["import", "lesson.csv", "--deck", "a" * 81], "1 to 80 characters"),
        (["import", "lesson.csv", "--deck", "starter"], "cannot be changed"),
        (["decks", "--delete", "starter"], "cannot be deleted"),
        (["export", "a"], "There is no deck"),
        (["export", "starter", "--format", "pdf"], "tsv"),
    ]:
        with pytest.raises(SystemExit, match=cause) as failure:
            wordrace(*arguments)
        assert "\n" not in failure.value.code
    assert wordrace("decks") == before


def test_a_deleted_deck_is_gone(wordrace):
    wordrace("import", "lesson.csv", "--deck", "old")
    wordrace("decks", "--delete", "old")
    assert [line.partition(":")[0] for line in wordrace("decks").splitlines()] == ["starter"]


def test_the_school_filter_is_on_for_a_corpus_until_a_flag_turns_it_off(wordrace, tmp_path):
    (tmp_path / "deu.txt").write_text(MANYTHINGS, encoding="utf-8")
    assert "keeps 2 sentences out" in wordrace("import", "deu.txt", "--deck", "pairs")
    wordrace("import", "deu.txt", "--deck", "pairs", "--no-school-filter")
    assert "school filter" not in wordrace("import", "deu.txt", "--deck", "pairs")
    assert len(exported(wordrace, "pairs")) == 4


def test_a_download_keeps_so_many_and_a_broken_one_leaves_the_deck(wordrace, monkeypatch):
    english = [(n, f"We saw {n} birds.", "ann") for n in range(1, 21)]
    german = [(100 + n, f"Wir sahen {n} Vögel.", "bo") for n in range(1, 21)]
    links = [(n, 100 + n) for n in range(1, 21)]
    with TatoebaMirror({"eng": english, "deu": german}, links) as mirror:
        monkeypatch.setenv("WORDRACE_TATOEBA_URL", mirror.url)
        report = wordrace("download", "en", "de", "--limit", 5)
        assert "tatoeba: 10 sentences; playable: 5 in de, 5 in en; school filter on" in report
        before = exported(wordrace, "tatoeba")
        assert "(ann)" in before[0]["credit"]

        mirror.cut_short = True
        with pytest.raises(SystemExit, match="Nothing was imported"):
            wordrace("download", "en", "de", "--tatoeba-url", mirror.url)
    assert exported(wordrace, "tatoeba") == before


def test_an_export_is_utf_8_in_any_locale_and_quiet_when_its_reader_leaves(database):
    command = [*WORDRACE, "export", "starter", "--format", "jsonl"]
    env = environment(database) | {"PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert not run.stdout.readline().decode().isascii()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_an_import_shows_its_progress_on_a_terminal_and_a_running_server_sees_it(server, tmp_path):
    (tmp_path / "lesson.csv").write_text(LESSON, encoding="utf-8")
    command = [*WORDRACE, "import", tmp_path / "lesson.csv", "--deck", "Beside the server"]
    env = environment(server.database) | {"TERM": "xterm"}
    screen, terminal = os.openpty()
    with (
        os.fdopen(terminal, "wb") as shows,
        fork_server.popen(command, env=env, stdout=shows, stderr=shows),
    ):
        shows.close()
        shown = b""
        while b"playable" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    assert b"100%" in shown
    room = {"deck": "Beside the server", "language": "de"}
    assert httpx.post(f"{server.url}/api/rooms", json=room).status_code == 201


def test_the_command_starts_without_the_readers():
    probe = "import sys, wordrace.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert "wordrace.web.routes.decks" in loaded
    assert not {"wordrace.formats.reader", "wordfreq", "openpyxl", "chardet"} & set(loaded)


def test_escape_codes_in_a_files_name_do_not_reach_the_terminal(wordrace, tmp_path):
    (tmp_path / "week.zip").write_bytes(zipped({"\x1b[2Jweek.csv": f"Week 1\n{LESSON}".encode()}))
    said = wordrace("import", "week.zip", "--deck", "week")
    assert "week.csv, line 1" in said
    assert "\x1b" not in said
