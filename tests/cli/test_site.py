"""`wordrack site` ships the licences, and touches only what an earlier `site` wrote."""

import json
import shutil

import pytest

from tests.asking import command
from tests.examples import LANGUAGES
from tests.fixtures.reference import ROOT
from tests.page.sites import SITE_OPTIONS

pytestmark = pytest.mark.slow


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize("name", ["index.html", "sw.js", "manifest.webmanifest", "icon-192.png"])
def test_a_strangers_file_stops_it(tmp_path, name):
    (tmp_path / name).write_text("<title>wordrack</title> and more of mine")
    before = contents(tmp_path)
    done = command("site", tmp_path)
    assert (done.returncode, name in done.stderr, contents(tmp_path)) == (2, True, before)


@pytest.mark.parametrize("with_digests", [True, False], ids=["this release", "release 0.1"])
def test_an_earlier_copy_is_replaced_and_nothing_else(tmp_path, plain_site, with_digests):
    folder = shutil.copytree(plain_site, tmp_path / "public")
    if not with_digests:
        plan = json.loads((folder / "sw.js").read_text().partition("\n")[0][12:-1])
        del plan["root"]
        (folder / "sw.js").write_text(f"self.PLAN = {json.dumps(plan)};\n")
    (old_app,) = folder.glob("app-*")
    mine = [folder / "app-0123456789ab/mine.js", folder / "data/mine.0123456789abcdef.pack"]
    for path in [*mine, folder / "sw.js.0123abcd.part"]:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    assert command("site", folder, *SITE_OPTIONS, "--api", "/v1").returncode == 0
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    assert (old_app.exists(), list(folder.glob("*.part"))) == (False, [])


def test_every_licence_is_shipped_whole(plain_site):
    (folder,) = plain_site.glob("licences-*")
    wanted = {path: path.parts[-3] for path in ROOT.glob("wordlists/*/licences/*")}
    assert set(wanted.values()) >= {"en", "nb", "de", "fr", "es"}
    carried = ["LICENSE", "frontend/build/licences/*", "frontend/node_modules/preact/LICENSE"]
    wanted |= {path: "page" for pattern in carried for path in ROOT.glob(pattern)}
    for path, name in wanted.items():
        assert path.read_bytes() in (folder / f"{name}.txt").read_bytes(), path


@pytest.mark.parametrize("kind", ["pack", "xz"])
def test_damaged_files_are_written_again_and_whole_ones_are_not(tmp_path, plain_site, kind):
    folder = shutil.copytree(plain_site, tmp_path / "public")
    whole, cut, garbled, other, plain, *_ = sorted(
        folder.glob(f"data/*.{kind}"), key=lambda path: path.stat().st_size
    )
    cut.write_bytes(cut.read_bytes()[:-9])
    garbled.write_bytes(garbled.read_bytes()[:10] + b"\xff" * 99)
    other.write_bytes(whole.read_bytes())
    plain.write_text("no gzip")
    next(folder.glob("app-*/main.js")).write_text("")
    written = whole.stat().st_mtime_ns
    assert command("site", folder, *SITE_OPTIONS).returncode == 0
    assert (contents(folder) == contents(plain_site), whole.stat().st_mtime_ns) == (True, written)


def test_an_earlier_copys_licences_are_replaced(tmp_path, plain_site):
    folder = shutil.copytree(plain_site, tmp_path / "public")
    (current,) = folder.glob("licences-*")
    earlier = current.rename(folder / "licences-0123456789ab")
    (folder / "sw.js").write_text(
        (folder / "sw.js").read_text().replace(current.name, earlier.name)
    )
    assert command("site", folder, *SITE_OPTIONS).returncode == 0
    assert list(folder.glob("licences-*")) == [current]


def test_only_the_chosen_languages_are_written(plain_site, tmp_path):
    plan = json.loads((plain_site / "sw.js").read_text().partition("\n")[0][12:-1])
    groups = [name.split("/") for name in plan["groups"]]
    offered = {name[1] for name in groups if name[0] == "lexicon"}
    assert offered == {"enable", *LANGUAGES.split(",")}
    done = command("site", tmp_path / "public", "--languages", "nb, dee")
    assert (done.returncode, "did you mean de?" in done.stderr) == (2, True)
