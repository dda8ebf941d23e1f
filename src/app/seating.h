#pragma once

#include "app/device.h"
#include "app/settings.h"

#include <optional>

namespace flagfall {

// Where the halves are on the screen. The face is always divided across its longer side.
struct Seating {
  PerPlayer<Edge> end;  // that a half touches
  PerPlayer<Edge> foot; // that its text stands on
};

// `seat` is the physical end of the device that Player 1 has kept since the game began.
Seating seatingOf(const Settings& settings, const Device& device, std::optional<Edge> seat);

Edge seatOf(const Seating& seating, const Device& device);

} // namespace flagfall
