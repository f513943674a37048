import shutil
import subprocess

from scripts.workspace import CLIENT, search_path


def test_a_third_language_needs_only_its_text_files(tmp_path):
    client = tmp_path / "client"
    shutil.copytree(CLIENT, client, ignore=shutil.ignore_patterns("node_modules"))
    (client / "node_modules").symlink_to(CLIENT / "node_modules", target_is_directory=True)
    folders = sorted(file.parent for file in client.glob("**/text/nb.ts"))
    for number, folder in enumerate(folders):
        words = (folder / "nb.ts").read_text("utf-8").replace('"Norsk"', '"Svenska"')
        (folder / "sv.ts").write_text(words.replace(': "', f': "sv{number} '), "utf-8")

    subprocess.run([shutil.which("node", path=search_path()), client / "build.mjs"], check=True)

    scripts = {f.name: f.read_text("utf-8") for f in tmp_path.glob("server/static/assets/*.js")}
    assert any('"sv":"Svenska"' in script for script in scripts.values()), "The switch offers it."
    for number in range(len(folders)):
        (own,) = (name for name, script in scripts.items() if f"sv{number} " in script)
        assert own.startswith("sv-"), "Only those who read it fetch it."
        assert any(own in script for script in scripts.values())
