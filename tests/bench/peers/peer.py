"""peer.py NAME TABLE: prints what a Python library makes of a table.

Each function imports only its own library, whose loading is part of its time.
"""
import csv
import sys


def read(path):
    """The header and an iterator over the other rows."""
    rows = csv.reader(open(path, newline=""))
    return next(rows), rows


def triples(path, convert=str):
    """(coder, item, value) for each rating of a wide or a long table."""
    header, rows = read(path)
    if header == ["item", "coder", "value"]:
        return [(coder, item, convert(value)) for item, coder, value in rows]
    return [(coder, row[0], convert(value)) for row in rows
            for coder, value in zip(header[1:], row[1:]) if value]


def complete(path):
    """A wide table without gaps, as a list of whole numbers for each item."""
    return [[int(value) for value in row[1:]] for row in read(path)[1]]


def nltk_alpha(path):
    from nltk.metrics.agreement import AnnotationTask
    return [AnnotationTask(triples(path)).alpha()]


def nltk_masi(path):
    from nltk.metrics import masi_distance
    from nltk.metrics.agreement import AnnotationTask
    data = triples(path, lambda value: frozenset(value.split("|")))
    return [AnnotationTask(data, masi_distance).alpha()]


def statsmodels_fleiss(path):
    from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa
    return [fleiss_kappa(aggregate_raters(complete(path))[0])]


def sklearn_cohen(path):
    from sklearn.metrics import cohen_kappa_score
    first, second, *_ = zip(*complete(path))
    return [cohen_kappa_score(first, second)]


def scipy_bca(path):
    """Nominal alpha and its BCa limits, each resample counted afresh."""
    import numpy
    from scipy.stats import bootstrap
    table = numpy.array(complete(path))
    values, coders = numpy.unique(table), table.shape[1]

    def alpha(items):
        counts = (table[items][:, :, None] == values).sum(axis=1)
        totals = counts.sum(axis=0)
        ratings = totals.sum()
        observed = (coders * ratings - (counts ** 2).sum()) / (coders - 1)
        expected = ratings ** 2 - (totals ** 2).sum()
        return 1 - (ratings - 1) * observed / expected

    items = numpy.arange(len(table))
    found = bootstrap((items,), alpha, n_resamples=10000, method="BCa",
                      vectorized=False, batch=100, random_state=1)
    return [alpha(items), *found.confidence_interval]


PEERS = {peer.__name__: peer for peer in (
    nltk_alpha, nltk_masi, statsmodels_fleiss, sklearn_cohen, scipy_bca)}

print(*(float(value) for value in PEERS[sys.argv[1]](sys.argv[2])))
