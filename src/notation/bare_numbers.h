#pragma once

// How a number with no unit is read. The reader and the printer must agree on these.
namespace flagfall {

// Below this a base time is minutes; above it seconds, as in PGN. The number itself is used both ways.
inline constexpr int minutesOrSeconds = 180;

// From this move count on, "40/2" is a US notice's hours. Below it, "3/2" may be an increment.
inline constexpr int fewestMovesInNotices = 20;

} // namespace flagfall
