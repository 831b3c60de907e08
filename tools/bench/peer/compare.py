#!/usr/bin/env python3
"""Measure the ninefold program beside baseline.c, which draws the same scenes with bare OpenGL.

With no GPU the baseline runs on llvmpipe. Run it while the machine does nothing else.
"""
import argparse
import json
import math
import os
import random
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

SCENES = ["fill", "blend", "city", "dense", "sprites"]
GAMES = {"pool": ["pool"], "outpost 1": ["outpost", "--level", "1"], "outpost 4": ["outpost", "--level", "4"]}
ROUNDS = 3
ROW_BYTES = 1280 * 4


def run(*command, **options) -> subprocess.CompletedProcess:
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, **{"check": True, **options})


def seconds(*commands: list) -> float:
    """The wall time of commands that run side by side."""
    began = time.perf_counter()
    children = [subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL) for command in commands]
    if any([child.wait() for child in children]):
        raise SystemExit(f"failed: {commands[0]}")
    return time.perf_counter() - began


def frame_ms(command: list, frames: int, copies: int = 1) -> float:
    """Timed from outside: a long run less a one-frame run, each the best of the rounds."""
    one, many = (min(seconds(*[[*command, count]] * copies) for _ in range(ROUNDS)) for count in (1, 1 + frames))
    return (many - one) * 1000 / frames


def psnr(a: Path, b: Path) -> float:
    return float(run("compare", "-alpha", "off", "-metric", "PSNR", a, b, "null:", check=False).stderr.split()[0])


def bench(args, scene: str, *flags: str) -> list:
    return [args.ninefold, "bench", scene, *(flags if "--backend" in flags else ("--backend", "software", *flags)), "--frames"]


def write_chart(path: Path, ratios: dict[str, list[float]]) -> None:
    colours, left, bar, scale = ["#1f6feb", "#58a6ff", "#a5c9f7"], 80, 16, 520 / max(map(max, ratios.values()))
    group = bar * len(ratios) + 14
    bottom = 50 + group * len(SCENES)
    parts = [f'<rect width="660" height="{bottom + 10}" fill="#fff"/>',
             f'<text x="{left}" y="18" font-weight="bold">Times as fast as llvmpipe (the grey line), at 1280 by 720</text>']
    for k, (isa, values) in enumerate(ratios.items()):
        parts.append(f'<rect x="{left + 100 * k}" y="28" width="12" height="12" fill="{colours[k]}"/>'
                     f'<text x="{left + 100 * k + 17}" y="39">{isa}</text>')
        for row, value in enumerate(values):
            y = 54 + row * group + k * bar
            parts.append(f'<rect x="{left}" y="{y}" width="{value * scale:.0f}" height="{bar - 2}" fill="{colours[k]}"/>'
                         f'<text x="{left + value * scale + 5:.0f}" y="{y + 12}">{value:.1f}</text>')
    parts += [f'<text x="10" y="{50 + (row + 0.5) * group:.0f}">{scene}</text>' for row, scene in enumerate(SCENES)]
    parts.append(f'<path d="M{left + scale:.0f} 48V{bottom}" stroke="#666"/>')
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="660" height="{bottom + 10}" '
                    'font-family="sans-serif" font-size="13">\n' + "\n".join(parts) + "\n</svg>\n")


def scenes(args, scratch: Path) -> None:
    isas = [isa for isa in ("avx512", "avx2", "portable") if not run(*bench(args, "fill", "--isa", isa), 1, check=False).returncode]
    ratios = {isa: [] for isa in isas}
    print(f"{'scene':9}{'baseline ms':>12}" + "".join(f"{name:>18}" for name in [*isas, "opengl"]) + "  psnr dB")
    for scene in SCENES:
        theirs = frame_ms([args.baseline, scene], 36)
        ours = [frame_ms(bench(args, scene, "--isa", isa), 108) for isa in isas]
        ours.append(frame_ms(bench(args, scene, "--backend", "opengl"), 36))
        for isa, cost in zip(isas, ours):
            ratios[isa].append(theirs / cost)
        run(args.baseline, scene, 21, scratch / "theirs.ppm")
        run(*bench(args, scene), 21, "--screenshot", scratch / "ours.png")
        print(f"{scene:9}{theirs:12.2f}" + "".join(f"{cost:8.2f} ms {theirs / cost:5.2f}x" for cost in ours)
              + f"{psnr(scratch / 'theirs.ppm', scratch / 'ours.png'):9.1f}")
    print(f"{'geometric mean':21}" + "".join(f"{statistics.geometric_mean(ratios[isa]):17.2f}x" for isa in isas))
    if args.chart:
        write_chart(args.chart, ratios)


def threads(args, _: Path) -> None:
    """What a second core can give is found by running two one-thread programs at once."""
    print(f"{'scene':9}{'1 thread ms':>12}{'2 threads ms':>14}{'gain':>7}{'two programs':>14}{'share':>7}")
    for scene in SCENES:
        alone, two = (frame_ms(bench(args, scene, "--threads", count), 216) for count in ("1", "2"))
        possible = 2 * alone / frame_ms(bench(args, scene, "--threads", "1"), 216, copies=2)
        gain = alone / two
        print(f"{scene:9}{alone:12.2f}{two:14.2f}{gain:6.2f}x{possible:13.2f}x{(gain - 1) / (possible - 1):7.2f}")


def seconds_to_picture(command: list, scratch: Path) -> float:
    """Watches the middle row of Xvfb's screen until it holds a picture, and not a plain colour."""
    with open(scratch / "Xvfb_screen0", "rb", buffering=0) as screen:
        def wait_for(picture: bool) -> None:
            while (len(set(os.pread(screen.fileno(), ROW_BYTES, 360 * ROW_BYTES))) > 32) != picture:
                if picture and child.poll() is not None:
                    raise SystemExit(f"failed: {command}")
                time.sleep(0.002)

        wait_for(False)
        began = time.perf_counter()
        with subprocess.Popen(command) as child:
            wait_for(True)
            shown = time.perf_counter()
            child.terminate()
    return shown - began


def start(args, scratch: Path) -> None:
    def peak_mb(command: list) -> float:
        return int(run("time", "-f", "%M", *command).stderr.split()[-1]) / 1024

    commands = {"baseline, one frame": [args.baseline, "fill", 1], "bench fill, one frame": [*bench(args, "fill"), 1]}
    commands |= {f"{game} to its title": [args.ninefold, game, "--frames", 1] for game in ("maze", "leapman", "pool", "outpost")}
    print(f"{'':24}{'to exit':>10}{'peak':>10}{'to screen':>11}")
    for name, command in commands.items():
        shown = f"{min(seconds_to_picture(command[:2], scratch) for _ in range(5)) * 1000:8.0f} ms" if "title" in name else ""
        print(f"{name:24}{min(seconds(command) for _ in range(5)) * 1000:7.0f} ms{peak_mb(command):7.0f} MB{shown}")


def games(args, scratch: Path) -> None:
    print(f"{'game':11}{'opengl ms':>10}{'software ms':>13}{'ratio':>7}{'p99 / median':>14}{'frame p99 ms':>14}{'psnr dB':>9}")
    for name, words in GAMES.items():
        theirs, ours = (json.loads(run(args.ninefold, *words, "--headless", "--autoplay", "--seed", 1, "--frames", 600, "--json",
                                       "--backend", backend, "--screenshot", scratch / f"{backend}.png").stdout)
                        for backend in ("opengl", "software"))
        slow, fast = theirs["draw_ms"]["median"], ours["draw_ms"]["median"]
        print(f"{name:11}{slow:10.2f}{fast:13.2f}{slow / fast:6.1f}x{ours['draw_ms']['p99'] / fast:14.2f}"
              f"{ours['frame_ms']['p99']:14.2f}{psnr(scratch / 'opengl.png', scratch / 'software.png'):9.1f}")


def window(args, _: Path) -> None:
    command = [args.ninefold, "outpost", "--autoplay", "--seed", 1, "--frames", 300, "--backend", "software", "--json"]
    pairs = [[json.loads(run(*command, *flags).stdout)["draw_ms"]["median"] for flags in (["--headless"], [])]
             for _ in range(ROUNDS)]
    without, within = map(min, zip(*pairs))
    print(f"a frame of outpost takes {without:.2f} ms with no window and {within:.2f} ms in one")


def pool_break(args, scratch: Path) -> None:
    def instructions(lines: list[str]) -> int:
        report = run("valgrind", "--tool=callgrind", f"--callgrind-out-file={scratch / 'callgrind'}", args.ninefold, "pool",
                     "simulate", input="".join(lines)).stderr
        return int(re.search(r"Collected : (\d+)", report)[1])

    spacing, dice, lines = 0.05715 + 0.0001, random.Random(1), []
    rack = [{"position": [0.635 + row * spacing * math.sqrt(0.75), (k - row / 2) * spacing]} for row in range(5) for k in range(row + 1)]
    for _ in range(100):
        y, speed = dice.uniform(-0.3, 0.3), dice.uniform(6, 11)
        angle = math.atan2(dice.uniform(-0.005, 0.005) - y, 1.27)
        cue = {"position": [-0.635, y], "velocity": [speed * math.cos(angle), speed * math.sin(angle)]}
        lines.append(json.dumps({"balls": [cue, *rack]}) + "\n")
    print(f"a break takes {(instructions(lines) - instructions([])) / len(lines) / 1e6:.2f} million instructions")


def main() -> None:
    parts = {part.__name__: part for part in (scenes, threads, start, games, window, pool_break)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ninefold")
    parser.add_argument("baseline")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--chart", type=Path, help="write the scenes' ratios as an SVG file")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        display = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-fbdir", scratch],
                                   stdout=subprocess.PIPE, text=True)
        try:
            os.environ |= {"DISPLAY": ":" + display.stdout.readline().strip(), "SDL_AUDIODRIVER": "dummy", "NINEFOLD_DATA": scratch}
            for name in args.only:
                print(f"\n== {name}", flush=True)
                parts[name](args, Path(scratch))
        finally:
            display.terminate()
            display.wait()


main()
