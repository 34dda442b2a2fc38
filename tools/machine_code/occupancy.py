"""How many waves of a kernel a compute unit holds at once."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    """Four SIMDs share their local memory: one compute unit on CDNA, and on RDNA a work-group processor of two."""

    family: str
    units: int  # That the four SIMDs make.
    waves_per_simd: int
    registers_per_lane: int  # Of a SIMD.
    register_granule: int
    shared_bytes: int  # Of the four SIMDs.
    shared_granule: int
    barriers: int  # A block of more than one wave needs one.


CARDS = {
    "gfx90a": Card("cdna", 1, 8, 512, 8, 64 << 10, 512, 16),
    "gfx942": Card("cdna", 1, 8, 512, 8, 64 << 10, 512, 16),
    "gfx950": Card("cdna", 1, 8, 512, 8, 160 << 10, 1280, 16),
    "gfx1100": Card("rdna", 2, 16, 1536, 24, 128 << 10, 512, 32),
    "gfx1201": Card("rdna", 2, 16, 1536, 24, 128 << 10, 512, 32),
}


def round_up(amount: int, granule: int) -> int:
    return max(-(-amount // granule), 1) * granule


def waves_on_a_unit(card: Card, vector_registers: int, shared_bytes: int, waves_in_block: int) -> int:
    per_simd = min(card.waves_per_simd, card.registers_per_lane // round_up(vector_registers, card.register_granule))
    blocks = min(4 * per_simd // waves_in_block, card.shared_bytes // round_up(shared_bytes, card.shared_granule))
    if waves_in_block > 1:
        blocks = min(blocks, card.barriers)
    return blocks * waves_in_block // card.units
