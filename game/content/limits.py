"""How large a mod may be: far beyond real use, yet too small to exhaust the computer.

The limits on a map and its pictures are in `tiled/limits.py`.
"""

MAX_TOML_BYTES = 2 * 2**20
MAX_KEY_PARTS = 100  # in one dotted key
MAX_COPIES = 50_000  # of all cards together
MAX_CALL_DEPTH = 20  # routines and printed things, each calling on the next
MAX_CALLS = 1_000  # that one of them leads to in all
MAX_FILES = 10_000  # in one mod or zip, counting its folders
MAX_FOLDER_DEPTH = 16
MAX_MOD_BYTES = 512 * 2**20  # a zip, packed or unpacked, or a folder that is being installed
MAX_ZIP_RATIO = 200  # unpacked to packed
ZIP_RATIO_FROM = 16 * 2**20  # less than this does no harm, however well it packs
