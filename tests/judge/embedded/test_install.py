import errno
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from filelock import FileLock

from secondreader.judge.embedded.cancellation import WorkCancelled, cancelled_by
from secondreader.judge.embedded.install import install, is_installed
from secondreader.judge.embedded.models import WEIGHTS, models_folder
from secondreader.judge.interface import JudgeUnavailable, Monitor
from support.tiny_hub import FILES, TINY


class RecordingMonitor(Monitor):
    def __init__(self):
        self.events = []

    def notice(self, message):
        self.events.append(message)

    def progress(self, task, done, total, unit="items"):
        self.events.append((task, done, total, unit))


def put_originals(into):
    into.mkdir(parents=True)
    for name, data in FILES.items():
        (into / name).write_bytes(data)


def interrupted_download(hub, folder):
    hub.drops_at = 50_000
    with pytest.raises(JudgeUnavailable, match="Run this again"):
        install(TINY, folder, Monitor())
    hub.drops_at = None
    hub.requests.clear()


def test_the_size_is_announced_before_bytes_are_counted_to_their_total(hub, folder):
    monitor = RecordingMonitor()
    install(TINY, folder, monitor)
    assert "Downloading tests/tiny-t5 (1 MB)" in monitor.events[0]
    total = sum(map(len, FILES.values()))
    done = [event[1] for event in monitor.events if event[0] == "Downloading tiny-t5"]
    assert done == sorted(done) and len(done) > 2 and done.index(total) == len(done) - 1
    assert monitor.events[-1] == ("Converting tiny-t5", len(FILES[WEIGHTS]), len(FILES[WEIGHTS]), "bytes")


def test_downloaded_originals_are_not_kept(hub, folder):
    install(TINY, folder, Monitor())
    assert [path.name for path in folder.iterdir() if path.is_dir()] == ["tiny-t5-int8"]
    assert not list(folder.parent.rglob(WEIGHTS))


def test_an_installed_model_touches_no_network_and_says_nothing(hub, folder):
    install(TINY, folder, Monitor())
    hub.requests.clear()
    install(TINY, folder, monitor := RecordingMonitor())
    assert hub.requests == monitor.events == []


def test_the_hub_is_sent_no_token(hub, folder, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_test")
    install(TINY, folder, Monitor())
    assert [headers["Authorization"] for headers in hub.headers] == [None] * 3


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_an_interrupted_download_goes_on_from_where_it_stopped(hub, folder, honours_ranges):
    interrupted_download(hub, folder)
    assert not is_installed(TINY, folder)
    hub.honours_ranges = honours_ranges
    install(TINY, folder, Monitor())
    assert hub.requests == [(WEIGHTS, 50_000)]
    assert is_installed(TINY, folder)


def test_a_damaged_part_of_a_download_is_fetched_again(hub, folder):
    interrupted_download(hub, folder)
    (folder / "tiny-t5.download" / WEIGHTS).write_bytes(bytes(50_000))
    install(TINY, folder, Monitor())
    assert hub.requests == [(WEIGHTS, 50_000), (WEIGHTS, 0)]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (FILES[WEIGHTS][:-1] + b"?", "checksum is wrong"),
        (FILES[WEIGHTS] + b"?", "sent more than"),
        (None, "404"),
    ],
    ids=["altered", "longer", "missing"],
)
def test_a_file_other_than_the_pinned_one_is_refused(hub, folder, sent, cause):
    hub.files = {name: data for name, data in {**FILES, WEIGHTS: sent}.items() if data}
    with pytest.raises(JudgeUnavailable, match=cause):
        install(TINY, folder, Monitor())
    assert not is_installed(TINY, folder)


def test_with_no_network_the_error_says_where_to_put_the_files(hub, folder):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(JudgeUnavailable, match=r"Could not download.*model\.safetensors in .*tiny-t5"):
        install(TINY, folder, Monitor())


def test_the_hubs_offline_switch_is_obeyed(hub, folder, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(JudgeUnavailable, match="HF_HUB_OFFLINE"):
        install(TINY, folder, Monitor())
    assert hub.requests == []


@pytest.mark.parametrize(
    "place", ["models/tiny-t5", f"hub-cache/models--tests--tiny-t5/snapshots/{TINY.revision}"]
)
def test_originals_that_are_already_here_are_used_and_left_alone(hub, folder, tmp_path, place):
    put_originals(tmp_path / place)
    install(TINY, folder, Monitor())
    assert is_installed(TINY, folder) and hub.requests == []
    assert (tmp_path / place / WEIGHTS).read_bytes() == FILES[WEIGHTS]


def test_a_damaged_original_that_the_user_supplied_is_named(hub, folder):
    put_originals(folder / "tiny-t5")
    (folder / "tiny-t5" / WEIGHTS).write_bytes(FILES[WEIGHTS][:100])
    with pytest.raises(JudgeUnavailable, match=r"model\.safetensors is damaged"):
        install(TINY, folder, Monitor())


def test_an_installed_folder_can_be_copied_to_another_machine(hub, folder, tmp_path):
    shutil.copytree(install(TINY, folder, Monitor()), tmp_path / "elsewhere" / "tiny-t5-int8")
    assert is_installed(TINY, tmp_path / "elsewhere")


@pytest.mark.parametrize("name", ["model.bin", "tokenizer.json", "manifest.json"])
@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data[:-9] + b"?" * 9], ids=["cut", "altered"]
)
def test_a_damaged_model_is_noticed_and_made_again(hub, folder, name, damage):
    file = install(TINY, folder, Monitor()) / name
    good = file.read_bytes()
    file.write_bytes(damage(good))
    install(TINY, folder, monitor := RecordingMonitor())
    assert "damaged" in monitor.events[0]
    assert file.read_bytes() == good


def test_an_interrupted_conversion_recovers_without_downloading_again(hub, folder):
    stop = threading.Event()

    class CancelsHalfway(Monitor):
        def progress(self, task, done, total, unit="items"):
            if task.startswith("Converting") and done > total / 2:
                stop.set()

    with pytest.raises(WorkCancelled), cancelled_by(stop):
        install(TINY, folder, CancelsHalfway())
    assert not is_installed(TINY, folder)
    hub.requests.clear()
    install(TINY, folder, Monitor())
    assert is_installed(TINY, folder) and hub.requests == []


def test_too_little_disk_is_reported_before_anything_is_downloaded(hub, folder, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10))
    with pytest.raises(JudgeUnavailable, match=r"needs 1 MB of disk.*SECONDREADER_MODELS"):
        install(TINY, folder, Monitor())
    assert hub.requests == []


def test_a_disk_that_fills_midway_leaves_no_half_model(hub, folder, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", full)
    with pytest.raises(JudgeUnavailable, match="No space left"):
        install(TINY, folder, Monitor())
    assert not list(folder.rglob("model.bin"))


def test_a_second_installer_waits_for_the_first_and_uses_its_work(hub, folder, tmp_path):
    made = install(TINY, tmp_path / "first", Monitor())
    hub.requests.clear()
    waiting = threading.Event()
    monitor = SimpleNamespace(notice=lambda _: waiting.set())
    folder.mkdir()
    with ThreadPoolExecutor(1) as thread, FileLock(folder / "tiny-t5.lock"):
        second = thread.submit(install, TINY, folder, monitor)
        assert waiting.wait(30)
        made.rename(folder / made.name)
    assert second.result() == folder / made.name and hub.requests == []


def test_a_chosen_folder_comes_before_the_variable_and_that_before_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SECONDREADER_MODELS", "from-variable")
    assert models_folder(tmp_path / "chosen") == tmp_path / "chosen"
    assert models_folder() == tmp_path / "from-variable"
    monkeypatch.delenv("SECONDREADER_MODELS")
    assert "secondreader" in models_folder().parts
