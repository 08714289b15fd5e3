"""What goes into an executable, and what stays out. The spec file reads this."""

from fnmatch import fnmatch

from packager.target import HOST

FONTS = {
    "font_source_sans_pro": ["SourceSansPro-Regular.ttf", "SourceSansPro-Semibold.ttf"],
    "font_source_serif_pro": ["SourceSerifPro-Bold.ttf"],
}

# Modules that something imports, but only for uses that the game never makes, or with a fallback.
_UNUSED = """
    pygame._debug pygame.freetype pygame._freetype pygame.ftfont pygame._sdl2
    pygame.pixelarray pygame.sndarray pygame.surfarray numpy OpenGL cython Cython
    _hashlib bz2 _bz2 lzma _lzma _decimal _uuid xmlrpc ftplib getpass
    xml.dom xml.etree xml.sax.expatreader
    readline tarfile zipfile unittest doctest pdb pydoc tracemalloc webbrowser
    importlib.metadata importlib.resources importlib.readers setuptools
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw
    multiprocessing.managers multiprocessing.sharedctypes multiprocessing.shared_memory
    aiohttp.worker aiohttp._websocket.reader_c aiohttp._websocket.mask frozenlist._frozenlist
    charset_normalizer.cli segno.cli segno.helpers
"""
# truststore asks for the version of macOS, which Python reads from a property list.
_ONLY_FOR_MACOS = [] if HOST == "macos" else ["plistlib", "pyexpat", "xml.parsers"]
# Without the uncompiled kernel to fall back on, a build whose kernel does not load cannot pass
# for a good one.
_SLOW_KERNEL = "game.logic.bots.kernel.api"
EXCLUDED_MODULES = [*_UNUSED.split(), *_ONLY_FOR_MACOS, _SLOW_KERNEL]

_UNUSED_FILES = (
    *("libgcc_s.so*", "api-ms-win-*", "ucrtbase.dll"),  # Part of every system that it runs on.
    "SDL2*.dll",  # Second copies of those in pygame's folder.
    *("*freesansbold.ttf", "*.dist-info*"),
)


def is_used(file: str) -> bool:
    return not any(fnmatch(file, pattern) for pattern in _UNUSED_FILES)
