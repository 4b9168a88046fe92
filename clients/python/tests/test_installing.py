"""Installs the package in the manual's two ways, and plays each game with the source gone."""

import os
import shutil
import subprocess
import sys

import pytest

PLAY = """
import parlour, pathlib
assert (pathlib.Path(parlour.__file__).parent / "py.typed").exists() and "installed" in parlour.__file__
with parlour.Engine.popen() as engine:
    for name in ("merrills", "oware", "dominoes"):
        game = parlour.Game(name)
        while engine.state(game)["result"] is None:
            game = game.after(engine.play(game, elo=600).move)
        print(name)
"""


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_it_plays_once_installed(root, tmp_path, way):
    def pip(*words):
        # The tests have no index from which to fetch the build's own tools.
        subprocess.run([sys.executable, "-m", "pip", *words, "--no-build-isolation", "--no-index"], cwd=tmp_path, check=True)

    clone = tmp_path / "clone"
    shutil.copytree(root / "clients/python", clone / "clients/python", ignore=shutil.ignore_patterns("build", "*.egg-info"))
    if way == "wheel":
        pip("wheel", clone / "clients/python")
        pip("install", "--target", "installed", *tmp_path.glob("parlour-*-py3-none-any.whl"))
    else:
        for words in (["init"], ["add", "."], ["-c", "user.name=Test", "-c", "user.email=test@localhost", "commit", "-m", "All"]):
            subprocess.run(["git", *words], cwd=clone, check=True)
        pip("install", "--target", "installed", f"git+{clone.as_uri()}#subdirectory=clients/python")
    shutil.rmtree(clone)

    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    if build := os.environ.get("PARLOUR_BUILD_DIR"):
        subprocess.run(["cmake", "--install", build, "--prefix", tmp_path / "prefix"], check=True, stdout=subprocess.DEVNULL)
        environment["PATH"] = str(tmp_path / "prefix/bin")
    played = subprocess.check_output([sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, text=True)
    assert played.split() == ["merrills", "oware", "dominoes"]
