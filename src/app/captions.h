#pragma once

#include "app/model.h"
#include "clock/readout.h"

// What the face and the overlay say about a clock.
namespace flagfall {

// Begins with "Ready", "Player N to move", "Paused", "Player N ran out of time" or "Draw", or names the result set.
std::string statusOf(const Clock& clock);

// The overlay's heading, and the line under it.
std::string headlineOf(const Clock& clock);
std::string adviceOn(const Game& game, const Clock& clock);

struct HalfCaptions {
  std::string message; // under the digits
  std::string stage;   // "Period 1 of 2", "3 periods left"
  bool flagged = false;
  bool alarming = false; // the flag is to be seen across the room
};

HalfCaptions captionsOf(const Clock& clock, Player player);

// The games before this one, and this one once it is over.
Score matchScore(const Record& record, const Clock& clock);

// "Player 1 won the last one 2½–1½."
std::string matchInWords(Score score);

// "Match 2½–1½", with this player's points first; empty in a match's first game.
std::string matchScoreFor(const Record& record, const Clock& clock, Player player);

} // namespace flagfall
