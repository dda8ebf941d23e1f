#pragma once

#include "clock/event.h"

#include <deque>

namespace flagfall {

// A clock as it was set, and the append-only list of what happened to it. All else is derived, flag fall included.
class Game {
public:
  static constexpr int noStep = -1;

  struct State {
    Clock clock;
    int lastMove = noStep; // the step of the latest move that still stands
  };

  struct Step {
    Event event;
    State before;    // at the event's instant
    Duration left{}; // of the player who was to move, just after the event
  };

  explicit Game(const Clock& start) : start_(start), state_{start} {}

  // Records the event, or returns false and changes nothing where it has no effect.
  bool apply(const Event& event);
  bool allows(const Event& event) const { return next(event).has_value(); }

  Clock at(Instant now) const;
  const Clock& start() const { return start_; }
  const std::deque<Step>& steps() const { return steps_; }
  const Step& step(int index) const { return steps_[static_cast<std::size_t>(index)]; }
  int lastMove() const { return state_.lastMove; }
  Instant lastEventAt() const { return steps_.empty() ? Instant{} : steps_.back().event.at; }

  // The steps that Undo would take back, oldest first.
  const std::vector<int>& undoable() const { return done_; }

  // The step that the latest Undo took back, for as long as Redo is offered.
  int lastUndone() const { return undone_.empty() ? noStep : undone_.back().step; }

  // The net change that corrections have made to a player's time since the clock last ran.
  Duration correction(Player player) const;

private:
  struct Undone {
    int step;
    int undoneBy;
  };

  std::optional<State> next(const Event& event) const;
  std::optional<State> penalised(State state, IllegalMove illegal) const;
  std::optional<State> excused(Excuse excuse, Instant now) const;
  void remember(const Command& command, int index);

  Clock start_;
  State state_;
  std::deque<Step> steps_; // never reallocates, so that no press pays for the ones before it
  std::vector<int> done_;
  std::vector<Undone> undone_;
  int lastStarted_ = noStep; // the latest step that left the clock running
};

} // namespace flagfall
