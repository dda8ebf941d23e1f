#pragma once

#include "clock/clock.h"

#include <span>

namespace flagfall {

enum class Cue : std::uint8_t { PressOne, PressTwo, LowTime, NewStage, Countdown, Flag };

// A sine wave that starts sharply and dies away.
struct Tone {
  float hertz;
  Duration after;
  Duration length;
  float gain;
};

std::span<const Tone> tonesOf(Cue cue);
Duration vibrationOf(Cue cue);

// What the players have been told so far.
struct Heard {
  Clock clock;
  PerPlayer<bool> lowTime{};
};

// The one cue that the clock's running on to `clock` calls for.
std::optional<Cue> listen(Heard& heard, const Clock& clock);

} // namespace flagfall
