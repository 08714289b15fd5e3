"""The search kernel, in Cython's pure-Python mode: it runs as it is, and far faster compiled.

build/hatch_build.py joins these modules into one extension, `_compiled`, with native.pxi and
native.h in the place of native.py. The kernel repeats the rules on bit masks, and is tested
against them.
"""
