"""Line drawings on a 24-unit grid. Inline, since each SVG file costs a browser a document."""

ICONS = {
    "help": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.4 9.5a2.6 2.6 0 1 1 4 2.2c-.9.6-1.4 1-1.4 1.9"
    "M12 16.8v.1",
    "statistics": "M5.5 20v-7h1v7zM11.5 20V4h1v16zM17.5 20V9h1v11z",
    "settings": "M4 7h8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M18 7h2M4 17h2a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
    "M12 17h8",
    "modes": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM13.7 17a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0",
    "close": "M6 6l12 12M18 6L6 18",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "hint": "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 21h4",
    "review": "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
    "new": "M12 5v14M5 12h14",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
    "link": "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
    "language": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "enter": "M20 5v9H5M10 9l-5 5 5 5",
    "backspace": "M8 5h14v14H8l-6-7zM12 9.5l5 5M17 9.5l-5 5",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
}
