"""Write the sound effects. Each variant is the same recipe with another seed."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from audio import effects, vehicles
from audio.synth import Signal, save, trimmed
from paths import SOUNDS


class Effect(NamedTuple):
    recipe: Callable[[Generator], Signal]
    # The files carry the balance of the mix, so the game can play them all at one gain.
    peak: float
    variants: int = 1


EFFECTS = (
    Effect(effects.rifle, 0.7, 4),
    Effect(effects.carbine, 0.62, 3),
    Effect(effects.submachine_gun, 0.58, 4),
    Effect(effects.machine_gun, 0.66, 4),
    Effect(effects.scoped_rifle, 0.72, 3),
    Effect(effects.pistol, 0.55, 2),
    Effect(effects.bolt_rifle, 0.64, 2),
    Effect(effects.machine_pistol, 0.58, 2),
    Effect(effects.mg42, 0.66, 2),
    Effect(effects.flame, 0.62),
    Effect(effects.incoming, 0.35),
    Effect(effects.dig, 0.45),
    Effect(effects.radio, 0.35),
    Effect(effects.sniper_mark, 0.45),
    Effect(effects.rocket, 0.72, 3),
    Effect(effects.explosion, 0.78, 4),
    Effect(effects.throw, 0.4),
    Effect(effects.reload, 0.5, 2),
    Effect(effects.knife, 0.6, 2),
    Effect(effects.bandage, 0.35, 2),
    Effect(effects.whistle, 0.3),
    Effect(effects.hiss, 0.4),
    Effect(effects.flare, 0.55),
    Effect(effects.glass, 0.5, 2),
    Effect(effects.interact, 0.5, 2),
    Effect(effects.step, 0.28, 4),
    Effect(effects.impact, 0.55, 3),
    Effect(effects.whizz, 0.45, 3),
    Effect(effects.thud, 0.5, 2),
    Effect(effects.rustle, 0.3),
    Effect(effects.click, 0.35),
    Effect(effects.alert, 0.5),
    Effect(effects.pinned, 0.45),
    Effect(effects.door, 0.45, 2),
    Effect(effects.confirm, 0.3),
    Effect(effects.refuse, 0.3),
    Effect(effects.turn, 0.35),
    Effect(effects.objective, 0.45),
    Effect(vehicles.engine, 0.22, 3),
    Effect(vehicles.tracks, 0.32, 3),
    Effect(vehicles.vehicle_gun, 0.66, 2),
    Effect(vehicles.cannon, 0.76, 2),
    Effect(vehicles.panzerfaust, 0.68, 2),
    Effect(vehicles.crush, 0.5, 2),
    Effect(vehicles.ricochet, 0.45, 3),
    Effect(vehicles.hatch, 0.45, 2),
    Effect(vehicles.wreck, 0.76),
)


def build() -> None:
    for effect in EFFECTS:
        for variant in range(1, effect.variants + 1):
            name = f"{effect.recipe.__name__.replace('_', '-')}-{variant}"
            signal = effect.recipe(np.random.default_rng(zlib.crc32(name.encode())))
            save(SOUNDS / f"{name}.ogg", trimmed(signal), effect.peak)
