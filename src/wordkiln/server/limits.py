"""Every limit of size and number. docs/server.md states them."""

LONGEST_TITLE = 200  # characters, of a game
LONGEST_NAME = 60  # of a group, a member or an assignment
LONGEST_GUESS = 500
LONGEST_KEY = 500

LARGEST_REQUEST = 64_000  # bytes
LARGEST_LIST = 2_000_000  # a request that brings pasted words
LARGEST_UPLOAD = 20_000_000  # any request to the studio

MOST_GAMES = 10_000
MOST_GROUPS = 200  # of a game
MOST_MEMBERS = 1000  # of a group
MOST_FRIENDS = 200  # in a group of friends
MOST_PLAYERS = 10_000  # in a live game
MOST_LIVE_WORDS = 100  # in one play of it
LONGEST_LIVE_WORD = 3600  # seconds
MOST_DEVICES = 10  # of a member; the oldest gives way
MOST_ASSIGNMENTS = 200  # of a group
MOST_WORDS = 5000  # in an assignment
MOST_LISTENERS = 20  # streams of events for one token
