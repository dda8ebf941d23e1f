#pragma once

// How a number with no unit is read. The reader and the printer must agree on these.
namespace flagfall {

// Below this a base time is minutes; above it seconds, as in PGN. The number itself is used both ways.
inline constexpr int minutesOrSeconds = 180;

// From this move count on, "40/2" is a US notice's hours. Below it, "3/2" may be an increment.
inline constexpr int fewestMovesInNotices = 20;

// Whether "A/B" is as likely to be A minutes for B moves, as "90/40" is.
constexpr bool mayPutTimeFirst(int a, int b) { return a >= 60 && a <= minutesOrSeconds && b >= 20 && b <= 50; }

} // namespace flagfall
