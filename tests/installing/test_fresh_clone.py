import subprocess

import pytest


@pytest.mark.slow
def test_run_sets_itself_up_once_and_mends_a_damaged_index(clone, tmp_path):
    def solve(program):
        arguments = [clone / program, "anagram", "purep"]
        return subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, check=False)

    first, second = solve("run"), solve("run")
    assert (first.stdout, second.stdout, second.stderr) == ("upper\n", "upper\n", "")
    assert "Installing" in first.stderr

    for section in (clone / "src/wordrack/index").glob("*.bin"):
        section.write_bytes(section.read_bytes()[:1000])
    broken = solve(".venv/bin/wordrack")
    assert (broken.returncode, broken.stdout) == (2, "")
    assert "is damaged" in broken.stderr
    assert solve("run").stdout == "upper\n"
