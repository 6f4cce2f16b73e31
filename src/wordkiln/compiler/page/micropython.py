"""What the browser's Python, MicroPython 1.27, has. Tests hold these tables to the real build."""

_MODULES = {
    "abc": "ABC abstractmethod",
    "array": "array",
    "base64": (
        "b16decode b16encode b32decode b32encode b64decode b64encode decode decodebytes encode "
        "encodebytes standard_b64decode standard_b64encode urlsafe_b64decode urlsafe_b64encode"
    ),
    "binascii": "a2b_base64 a2b_hex b2a_base64 b2a_hex crc32 hexlify unhexlify",
    "cmath": "cos e exp log log10 phase pi polar rect sin sqrt",
    "collections": "OrderedDict defaultdict deque namedtuple",
    "copy": "Error copy deepcopy",
    "datetime": "MAXYEAR MINYEAR date datetime time timedelta timezone tzinfo",
    "fnmatch": "filter fnmatch fnmatchcase translate",
    "functools": "partial reduce update_wrapper wraps",
    "hashlib": "sha256",
    "heapq": "heapify heappop heappush",
    "hmac": "HMAC new",
    "html": "escape",
    "itertools": "accumulate chain count cycle islice repeat starmap tee",
    "json": "dump dumps load loads",
    "math": (
        "acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e erf erfc exp "
        "expm1 fabs factorial floor fmod frexp gamma inf isclose isfinite isinf isnan ldexp "
        "lgamma log log10 log2 modf nan pi pow radians sin sinh sqrt tan tanh tau trunc"
    ),
    "operator": "attrgetter eq floordiv ge gt le lt mod ne truediv",
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
    "string": (
        "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits octdigits printable "
        "punctuation whitespace"
    ),
    "struct": "calcsize pack pack_into unpack unpack_from",
}
MODULES = {module: frozenset(names.split()) for module, names in _MODULES.items()}

# These exist, but serve the machine and not a pure function.
_SYSTEM_MODULES = (
    "asyncio builtins deflate errno gc gzip inspect io locale logging micropython os os.path "
    "pathlib platform select stat sys tarfile time types unittest uu zlib"
)
SYSTEM_MODULES = frozenset(_SYSTEM_MODULES.split())
BROWSER_MODULES = frozenset({"js", "jsffi"})

_BUILTINS = (
    "ArithmeticError AssertionError AttributeError BaseException EOFError Ellipsis Exception "
    "GeneratorExit ImportError IndentationError IndexError KeyError KeyboardInterrupt LookupError "
    "MemoryError NameError NotImplemented NotImplementedError OSError OverflowError RuntimeError "
    "StopAsyncIteration StopIteration SyntaxError SystemExit TypeError UnicodeError ValueError "
    "ZeroDivisionError abs all any bin bool bytearray bytes callable chr classmethod compile "
    "complex delattr dict dir divmod enumerate eval exec execfile filter float frozenset getattr "
    "globals hasattr hash help hex id input int isinstance issubclass iter len list locals map "
    "max memoryview min next object oct open ord pow print property range repr reversed round set "
    "setattr slice sorted staticmethod str sum super tuple type zip __name__ __import__ __debug__"
)
BUILTINS = frozenset(_BUILTINS.split())

# Methods of CPython's text, numbers and patterns that are missing.
_MISSING_METHODS = (
    "bit_count bit_length capitalize casefold expandtabs findall finditer format_map fullmatch "
    "groupdict is_integer isalnum isascii isdecimal isidentifier isnumeric isprintable istitle "
    "ljust maketrans removeprefix removesuffix rjust swapcase title translate zfill"
)
MISSING_METHODS = frozenset(_MISSING_METHODS.split())

# These take keyword arguments in CPython only.
POSITIONAL_FUNCTIONS = frozenset({"int", "pow", "round", "sum", "zip"})
POSITIONAL_METHODS = frozenset({"encode", "rsplit", "split"})
