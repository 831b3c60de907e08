#!/usr/bin/env python3
"""Time shaders in software, with the JIT and without, beside shade_baseline.c, which draws them with bare OpenGL.

With no GPU the baseline runs on llvmpipe. Run it while the machine does nothing else.
"""
import argparse
import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
CHANNEL = HERE / "channel0.png"
WIDTH, HEIGHT, FRAMES, SECONDS = 1280, 720, 8, 1.25


class Times(NamedTuple):
    first_ms: float  # From the source to the first finished picture.
    frame_ms: float


def measure(program: Path, shader: Path, channel: Path, picture: Path, **settings: str) -> Times:
    command = [str(word) for word in (program, shader, WIDTH, HEIGHT, FRAMES, SECONDS, channel, picture)]
    report = json.loads(subprocess.run(command, env=os.environ | settings, stdout=subprocess.PIPE, check=True).stdout)
    return Times(report["first_ms"], report["frame_ms"]["min"])


def psnr(a: Path, b: Path) -> float:
    said = subprocess.run(["compare", "-alpha", "off", "-metric", "PSNR", a, b, "null:"], capture_output=True, text=True)
    return float(said.stderr.split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench_shaders", type=Path)
    parser.add_argument("shade_baseline", type=Path)
    parser.add_argument("shaders", nargs="*", type=Path, default=sorted(HERE.glob("*.glsl")))
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    print(f"{'':9}{'a frame':>48}{'source to first picture':>32}")
    print(f"{'shader':9}{'baseline':>12}{'JIT':>18}{'interpreter':>18}{'baseline':>14}{'JIT':>18}{'psnr dB':>9}")
    ratios: list[tuple[float, float]] = []
    with tempfile.TemporaryDirectory() as scratch:
        channel, theirs, ours = (Path(scratch, name) for name in ("channel.ppm", "theirs.ppm", "ours.png"))
        subprocess.run(["convert", CHANNEL, channel], check=True)
        for shader in args.shaders:
            rounds = [(measure(args.shade_baseline, shader, channel, theirs, MESA_SHADER_CACHE_DISABLE="true"),
                       measure(args.bench_shaders, shader, CHANNEL, ours, NINEFOLD_JIT="1"),
                       measure(args.bench_shaders, shader, CHANNEL, ours, NINEFOLD_JIT="0")) for _ in range(args.rounds)]
            peer, jit, plain = (Times(*map(min, zip(*runs))) for runs in zip(*rounds))
            ratios.append((peer.frame_ms / jit.frame_ms, peer.frame_ms / plain.frame_ms))
            print(f"{shader.stem:9}{peer.frame_ms:9.1f} ms{jit.frame_ms:8.1f} ms{ratios[-1][0]:6.2f}x"
                  f"{plain.frame_ms:8.1f} ms{ratios[-1][1]:6.2f}x{peer.first_ms:11.0f} ms"
                  f"{jit.first_ms:8.1f} ms{peer.first_ms / jit.first_ms:6.1f}x{psnr(theirs, ours):9.1f}", flush=True)
    print(f"{'geometric mean':21}" + "".join(f"{statistics.geometric_mean(column):17.2f}x" for column in zip(*ratios)))


main()
