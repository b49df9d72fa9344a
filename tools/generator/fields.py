"""The fields of a set of curves: one for each prime, with a kernel for each layout."""

from dataclasses import dataclass
from functools import cached_property

from .arithmetic import LAYOUTS, SATURATED, W16, Layout
from .description import Curve
from .kernel import Kernel
from .reduced_radix import reduced_radix_kernel
from .saturated import SaturatedKernel


@dataclass(frozen=True)
class Field:
    prime: int
    curves: tuple[Curve, ...]

    @property
    def name(self) -> str:
        """What the curves' names share, or else the first of them."""
        stems = {curve.symbol.rpartition("_")[0] for curve in self.curves}
        is_family = len(self.curves) > 1 and len(stems) == 1 and "" not in stems
        return stems.pop() if is_family else self.curves[0].symbol

    @cached_property
    def kernels(self) -> dict[Layout, Kernel]:
        """Unrolled 16-bit kernels are large, so only tuned curves get one. The rest loop."""
        is_tuned = any(curve.tuned for curve in self.curves)
        return {
            layout: SaturatedKernel(self.prime)
            if layout is SATURATED
            else reduced_radix_kernel(layout, self.prime)
            for layout in LAYOUTS
            if is_tuned or layout is not W16
        }


def fields_of(curves: list[Curve]) -> list[Field]:
    primes = dict.fromkeys(curve.prime for curve in curves)
    return [Field(p, tuple(curve for curve in curves if curve.prime == p)) for p in primes]
