"""Changes to Pyodide, which spare the start work whose result it would never use."""

from pathlib import Path

from wartable.errors import CommandError

EMPTY = "__all__ = ()\n"

# Most patterns that modules compile as they load are never used. Once one is, its methods are kept.
DEFERRED_PATTERN = """
class _Deferred:
    def __init__(self, pattern, flags): self._source = pattern, flags
    def __getattr__(self, name):
        if name.startswith('_'): raise AttributeError(name)
        value = self.__dict__[name] = getattr(_compile(*self._source), name)
        return value

def compile(pattern, flags=0):
    return _Deferred(pattern, flags)
"""

# A named tuple compiles its constructor. These are compiled already, and need only their names.
MOST_PREPARED_FIELDS = 24
_FIELDS = ["".join(f"f{n}," for n in range(count)) for count in range(MOST_PREPARED_FIELDS + 1)]
_CONSTRUCTORS = ", ".join(f"lambda _cls, {f}: _tuple_new(_cls, ({f}))" for f in _FIELDS)
PREPARED_CONSTRUCTORS = f"""
_CONSTRUCTORS = {_CONSTRUCTORS}

def _constructor(names, source, namespace):
    if len(names) >= len(_CONSTRUCTORS): return eval(source, namespace)
    like = _CONSTRUCTORS[len(names)]
    return type(like)(like.__code__.replace(co_varnames=('_cls', *names)), namespace)

"""

# Whole files.
STAND_INS = {
    "sitecustomize.py": Path(__file__).with_name("sitecustomize.py").read_text("utf-8"),
    # The site installs no packages.
    "pyodide/_package_loader.py": (
        "import site\n"
        "class Folder:\n"
        "    def __str__(self): return site.getsitepackages()[0]\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages(): pass\n"
    ),
    # The real one works out a signature for the help text of each method of each proxy class.
    "_pyodide/docstring.py": "def get_cmeth_docstring(func): return ''\n",
    # It has no sockets, processes or threads, and Pyodide runs the event loop.
    "asyncio/base_events.py": EMPTY,
    "asyncio/graph.py": EMPTY,
    "asyncio/protocols.py": EMPTY,
    "asyncio/runners.py": "__all__ = ('run',)\nrun = None\n",
    "asyncio/streams.py": EMPTY,
    "asyncio/subprocess.py": EMPTY,
    "asyncio/threads.py": EMPTY,
    "asyncio/transports.py": EMPTY,
    "asyncio/unix_events.py": (
        f"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n{EMPTY}"
    ),
    # The site only starts tasks and cancels them.
    "asyncio/locks.py": EMPTY,
    "asyncio/queues.py": EMPTY,
    "asyncio/taskgroups.py": EMPTY,
    "asyncio/timeouts.py": EMPTY,
    "concurrent/futures/__init__.py": (
        "FIRST_COMPLETED, FIRST_EXCEPTION = 'FIRST_COMPLETED', 'FIRST_EXCEPTION'\n"
        "ALL_COMPLETED = 'ALL_COMPLETED'\n"
        "class Future: pass\n"
        "class CancelledError(Exception): pass\n"
        "class InvalidStateError(Exception): pass\n"
    ),
    # The real one looks for OpenSSL, which Pyodide leaves out.
    "hashlib.py": "from _sha2 import sha256\n",
    "subprocess.py": "PIPE = -1\n",
    "socket.py": "AF_UNSPEC = 0\nAI_PASSIVE = 1\n",
    # Nor has it a terminal. The real themes are dataclasses, which are slow to create.
    "_colorize.py": (
        "class Plain(str):\n"
        "    def __getattr__(self, name): return self\n"
        "def get_theme(**options): return Plain()\n"
        "def can_colorize(**options): return False\n"
        "def decolor(text): return text\n"
    ),
}

# Text to replace within a file, most often to be rid of an import.
EDITS = {
    "asyncio/events.py": {
        "import signal\n": "\n",
        "import threading\n": "import _thread\n",
        "threading.RLock": "_thread.RLock",
        "threading.Lock": "_thread.allocate_lock",
        "threading.local": "_thread._local",
        "threading.current_thread().name": "_thread.get_ident()",
    },
    "asyncio/futures.py": {"import logging\n": "\n", "logging.DEBUG": "10"},
    "asyncio/mixins.py": {
        "import threading\n": "import _thread\n",
        "threading.Lock": "_thread.allocate_lock",
    },
    "collections/__init__.py": {
        "def namedtuple(": f"{PREPARED_CONSTRUCTORS}def namedtuple(",
        "eval(code, namespace)": "_constructor(field_names, code, namespace)",
    },
    "html/__init__.py": {
        "from html.entities import html5 as _html5\n": "\n",
        "def _replace_charref(s):\n": (
            "def _replace_charref(s):\n    from html.entities import html5 as _html5\n"
        ),
    },
    "re/__init__.py": {
        "def purge():": f"{DEFERRED_PATTERN}\ndef purge():",
        "    # internal: compile pattern\n": (
            "    if type(pattern) is _Deferred: pattern = _compile(*pattern._source)\n"
        ),
    },
    "inspect.py": {
        "import dis\n": "\n",
        "dis.COMPILER_FLAG_NAMES.items()": (
            "((1 << bit, name) for bit, name in [*enumerate('OPTIMIZED NEWLOCALS VARARGS "
            "VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE ITERABLE_COROUTINE "
            "ASYNC_GENERATOR'.split()), (26, 'HAS_DOCSTRING'), (27, 'METHOD')])"
        ),
        "dis.get_instructions": "__import__('dis').get_instructions",
        "dis.Positions": "__import__('dis').Positions",
    },
}
# Pyodide gives each of its thousands of exports an address, for libraries that it might load.
# The site loads none, so those that the interpreter itself imports will do.
SCRIPT_EDITS = {
    "pyodide.asm.mjs": {"if(isInternalSym(symName)){": "if(!GOT[symName]||isInternalSym(symName)){"}
}
CHANGED = sorted({*STAND_INS, *EDITS})


def edited(name: str, source: bytes) -> bytes:
    for old, new in (EDITS | SCRIPT_EDITS).get(name, {}).items():
        if old.encode() not in source:
            raise CommandError(f"Pyodide's {name} no longer has {old!r}. Update {__file__}.")
        source = source.replace(old.encode(), new.encode())
    return source
