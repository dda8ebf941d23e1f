#include "clock/game.h"

#include "clock/correction.h"

namespace flagfall {
namespace {

std::optional<Clock> pause(Clock clock) {
  if (clock.phase != Phase::Running) return std::nullopt;
  if (clock.periodFlag) clock.periodFlag->prominent = false;
  return paused(clock);
}

std::optional<Clock> resume(Clock clock) {
  if (clock.phase != Phase::Paused) return std::nullopt;
  clock.phase = Phase::Running;
  return clock;
}

} // namespace

Clock Game::at(Instant now) const { return run(state_.clock, std::max(now - lastEventAt(), 0ms)); }

bool Game::apply(const Event& event) {
  std::optional<State> after = next(event);
  if (!after) return false;
  const int index = static_cast<int>(steps_.size());
  const State before{at(event.at), state_.lastMove};
  steps_.push_back({event, before, after->clock.sides[before.clock.toMove].left});
  state_ = std::move(*after);
  if (state_.clock.phase == Phase::Running) lastStarted_ = index;
  remember(event.command, index);
  return true;
}

void Game::remember(const Command& command, int index) {
  if (std::holds_alternative<Undo>(command)) {
    undone_.push_back({done_.back(), index});
    done_.pop_back();
  } else if (std::holds_alternative<Redo>(command)) {
    done_.push_back(undone_.back().step);
    undone_.pop_back();
  } else {
    undone_.clear();
    if (!std::holds_alternative<Pause>(command) && !std::holds_alternative<Resume>(command)) done_.push_back(index);
  }
}

std::optional<Game::State> Game::next(const Event& event) const {
  if (event.at < lastEventAt()) return std::nullopt;
  using Next = std::optional<State>;
  const Clock clock = at(event.at);
  const bool running = clock.phase == Phase::Running;
  const auto with = [](const std::optional<Clock>& changed, int lastMove) {
    return changed ? Next({*changed, lastMove}) : std::nullopt;
  };
  const auto justBefore = [&](int index) {
    return with(paused(step(index).before.clock), step(index).before.lastMove);
  };
  return std::visit(Overloaded{
                        [&](Press touch) {
                          return with(press(clock, touch.player),
                                      running ? static_cast<int>(steps_.size()) : lastMove());
                        },
                        [&](Pause) { return with(pause(clock), lastMove()); },
                        [&](Resume) { return with(resume(clock), lastMove()); },
                        [&](Undo) { return running || done_.empty() ? Next() : justBefore(done_.back()); },
                        [&](Redo) { return undone_.empty() ? Next() : justBefore(undone_.back().undoneBy); },
                        [&](IllegalMove illegal) { return running ? Next() : penalised({clock, lastMove()}, illegal); },
                        [&](Excuse excuse) { return excused(excuse, event.at); },
                        [&](const auto&) { return with(corrected(clock, event.command), lastMove()); },
                    },
                    event.command);
}

std::optional<Game::State> Game::penalised(State state, IllegalMove illegal) const {
  const int move = state.lastMove;
  if (move != noStep && step(move).before.clock.toMove == illegal.player) {
    State takenBack{paused(step(move).before.clock), step(move).before.lastMove};
    bool replaced = false;
    // Only the press is taken back: corrections made since it still stand.
    for (auto later = std::ranges::upper_bound(done_, move); later != done_.end(); ++later) {
      Command command = step(*later).event.command;
      // A count that was set since then included the illegal move.
      if (auto* count = std::get_if<SetMoves>(&command); count && count->player == illegal.player) --count->moves;
      replaced = replaced || std::holds_alternative<Place>(command);
      takenBack.clock = corrected(takenBack.clock, command).value_or(takenBack.clock);
    }
    if (!replaced) state = takenBack;
  }
  const auto clock = corrected(state.clock, illegal);
  if (!clock) return std::nullopt;
  return State{*clock, state.lastMove};
}

std::optional<Game::State> Game::excused(Excuse excuse, Instant now) const {
  if (lastStarted_ == noStep) return std::nullopt;
  const int stepsSince = static_cast<int>(steps_.size()) - 1 - lastStarted_;
  const bool pausedSince = stepsSince == 1 && std::holds_alternative<Pause>(steps_.back().event.command);
  const Step& started = step(lastStarted_);
  const Instant end = pausedSince ? lastEventAt() : now;
  if ((stepsSince > 0 && !pausedSince) || excuse.from < started.event.at || excuse.until < excuse.from ||
      end < excuse.until) {
    return std::nullopt;
  }
  const auto* touch = std::get_if<Press>(&started.event.command);
  const Clock& before = started.before.clock;
  const Clock left =
      run((touch ? press(before, touch->player) : resume(before)).value_or(before), excuse.from - started.event.at);
  if (left.phase != Phase::Running) return std::nullopt;
  // Thinking since the return is charged, unless the players came back to a fallen flag.
  const bool flagFell = run(left, excuse.until - excuse.from).firstFlag != left.firstFlag;
  return State{paused(flagFell ? left : run(left, end - excuse.until)), lastMove()};
}

Duration Game::correction(Player player) const {
  Duration net{};
  for (auto index = done_.rbegin(); index != done_.rend() && *index > lastStarted_; ++index) {
    const Step& made = step(*index);
    const Clock& before = made.before.clock;
    // Applied afresh, so that an illegal move counts for its penalty and not for the press that it took back.
    const Clock after = corrected(before, made.event.command).value_or(before);
    if (!std::holds_alternative<Place>(made.event.command)) net += after.sides[player].left - before.sides[player].left;
  }
  return net;
}

} // namespace flagfall
