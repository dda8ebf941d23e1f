#include "app/update.h"

#include "app/change.h"
#include "app/store.h"
#include "notation/digits.h"

namespace flagfall {
namespace {

void on(Change& /*change*/, Tick /*tick*/) {}
void on(Change& change, const Ask& ask) { change.effects.push_back(ask.effect); }

void save(Change& change) {
  Model& model = change.model;
  const bool allowed = model.storage == Storage::Saving || model.storage == Storage::Failing;
  if (!allowed || (change.writes.empty() && !change.anchorDue)) return;
  change.writes.push_back(writeSeen(model));
  change.effects.emplace_back(Save{std::move(change.writes)});
  model.lastSaved = change.now();
}

} // namespace

Effects start(Model& model, TimeReading reading) {
  model.timeline = startTimeline(reading);
  model.lastInView = model.timeline.now;
  return {Load{std::string(keys::present)}};
}

Effects update(Model& model, const Action& action, TimeReading reading) {
  const Timeline before = model.timeline;
  model.timeline = advanced(before, reading);
  Change change{model};
  model.clock = model.current.game.at(change.now());
  // The next start finds the time from the wall clock, so a step in it must be written down.
  const Duration wallStep = model.timeline.wall - before.wall - (change.now() - before.now);
  change.anchorDue = std::chrono::abs(wallStep) > 250ms;

  if (reading.visible && !before.visible) noteTimeAway(change);
  std::visit([&](const auto& kind) { on(change, kind); }, action);
  keepTime(change, before.visible);
  save(change);
  return std::move(change.effects);
}

std::optional<Duration> untilNextChange(const Model& model) {
  if (!model.timeline.visible) return std::nullopt;
  const auto until = [&](Player player) {
    return untilChange(readoutOf(model.clock, player), tenthsBelow(model.library.settings));
  };
  const auto mover = until(model.clock.toMove);
  const auto other = until(opponent(model.clock.toMove));
  if (!mover || !other) return mover;
  // In hourglass both figures change a millisecond apart, and one frame serves both.
  return std::chrono::abs(*mover - *other) <= 1ms ? std::max(mover, other) : std::min(mover, other);
}

} // namespace flagfall
