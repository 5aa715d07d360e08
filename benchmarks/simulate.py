"""Puts synthetic judges through the product's run check, certificates, rates and gate.

    python -m benchmarks.simulate [--quick] [STUDY...]

It is seeded, so the tables are those of run-check.md, simulation.md, rates.md and gate.md in docs/.
"""

from __future__ import annotations

import argparse

from .simulation import certificates, coverage, groups, releases, run_checks

# Each with its trials in full and with --quick.
STUDIES = {
    "bounds": (run_checks.bounds_too_low, 1000, 40),
    "reading": (run_checks.share_read, 200, 10),
    "wrong": (certificates.wrong_certificates, 2000, 120),
    "labels": (certificates.labels_needed, 500, 25),
    "groups": (groups.wrongly_covered, 1000, 40),
    "shares": (groups.labels_to_cover, 100, 5),
    "pools": (certificates.other_pools, 400, 20),
    "assist": (certificates.saved_by_assist, 100, 5),
    "drift": (certificates.revocations, 500, 30),
    "rates": (coverage.corrected_rates, 2000, 100),
    "intervals": (releases.intervals, 2000, 100),
    "alarms": (releases.false_alarms, 1000, 40),
    "power": (releases.power, 100, 10),
    "stored": (releases.through_the_store, 20, 3),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("studies", nargs="*", metavar="STUDY", help=f"{', '.join(STUDIES)}; by default, all")
    parser.add_argument("--quick", action="store_true", help="few trials: seconds rather than minutes")
    options = parser.parse_args()
    if unknown := set(options.studies) - set(STUDIES):
        parser.error(f"there is no study {min(unknown)!r}; choose from {', '.join(STUDIES)}")
    for name in options.studies or STUDIES:
        study, full, quick = STUDIES[name]
        print(study(quick if options.quick else full).markdown(), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
