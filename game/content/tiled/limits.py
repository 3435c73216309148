"""How large a map may be: far beyond any board, yet too small for a mod to exhaust the computer."""

MAX_FILE_BYTES = 8 * 2**20  # a map, tileset, template, project or SVG
MAX_BITMAP_BYTES = 64 * 2**20
MAX_NESTING = 64  # XML elements, or custom classes, inside one another

MAX_MAP_PIXELS = 16_384  # along one side of the map, a tile or a picture
MAX_COORDINATE = 1_000_000
MAX_LAYER_CELLS = 512 * 512
MAX_LAYER_BYTES = 4 * MAX_LAYER_CELLS  # once decompressed
MAX_MAP_CELLS = 8 * MAX_LAYER_CELLS  # in all tile layers together

MAX_TILESETS = 256
MAX_TILES = 65_536  # in one tileset
MAX_OBJECTS = 5_000
MAX_POINTS = 1_000  # in one polygon
MAX_PROPERTIES = 256  # on one thing, counting the members of its classes
