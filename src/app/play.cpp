#include "app/change.h"
#include "app/seating.h"
#include "app/store.h"
#include "notation/digits.h"
#include "notation/words.h"

namespace flagfall {
namespace {

constexpr Duration noticeableAbsence = 4s;

// After a crash, the time away is counted from the last save.
constexpr Duration longestUnsaved = 20s;

bool isWanted(const Settings& settings, Cue cue) {
  switch (cue) {
  case Cue::PressOne:
  case Cue::PressTwo: return settings.pressSound;
  case Cue::LowTime:
  case Cue::NewStage: return settings.lowTimeSound;
  case Cue::Countdown: return settings.countdownSound;
  case Cue::Flag: break;
  }
  return settings.flagSound;
}

void signal(Change& change, Cue cue) {
  const Settings& settings = change.model.library.settings;
  if (settings.silent) return;
  if (isWanted(settings, cue)) change.effects.emplace_back(Sound{cue});
  if (settings.vibration && change.model.device.canVibrate && vibrationOf(cue) > 0ms) {
    change.effects.emplace_back(Vibrate{vibrationOf(cue)});
  }
}

void announce(Model& model, const std::string& text) {
  // A screen reader speaks only what has changed.
  model.announcement = model.announcement == text ? text + " " : text;
}

std::string timeOf(const Clock& clock, Player player) {
  const Readout readout = readoutOf(clock, player);
  return colourOf(clock, player) + ", " + spoken(readout.figure) + (readout.stage == Stage::TimeOver ? " over" : "");
}

} // namespace

bool record(Change& change, const Event& event) {
  Model& model = change.model;
  Record& current = model.current;
  if (!current.game.apply(event)) return false;
  model.clock = current.game.at(change.now());
  if (!model.seat) model.seat = seatOf(seatingOf(model.library.settings, model.device, model.seat), model.device);
  if (current.game.steps().size() == 1) {
    current.began =
        std::max<std::int64_t>((model.timeline.wall + std::chrono::minutes(model.device.minutesAheadOfUtc)).count(), 0);
    change.writes.push_back(writeHeader(current));
  }
  change.writes.push_back(writeLastPage(current.game));
  if (!std::holds_alternative<Pause>(event.command)) {
    model.away.reset();
    withdraw(change, Notice::Offer::TreatAsPause);
  }
  return true;
}

void keepTime(Change& change, bool wasVisible) {
  Model& model = change.model;
  const bool visible = model.timeline.visible;
  if (visible || wasVisible) model.lastInView = change.now();
  const bool running = model.clock.phase == Phase::Running;
  const bool justEnded = model.heard.clock.phase == Phase::Running && !running;
  if (justEnded || (running && wasVisible && (!visible || change.now() - model.lastSaved >= longestUnsaved))) {
    change.anchorDue = true;
  }
  if (justEnded) offerUpdate(change);

  const auto cue = listen(model.heard, model.clock);
  if (!cue || !visible || !wasVisible) return; // no late beeps after a return
  signal(change, *cue);
  if (cue == Cue::LowTime) announce(model, "Low time: " + timeOf(model.clock, model.clock.toMove));
  if (cue == Cue::NewStage) announce(model, "New period: " + timeOf(model.clock, model.clock.toMove));
}

void noteTimeAway(Change& change) {
  Model& model = change.model;
  const Excuse absence{model.lastInView, change.now()};
  if (absence.until - absence.from >= noticeableAbsence && model.current.game.allows({change.now(), absence})) {
    model.away = absence;
    change.anchorDue = true;
  }
  withdraw(change, Notice::Offer::TreatAsPause);
  if (!model.away) return;
  notify(change,
         "Away for " + digitsOf(model.away->until - model.away->from, 0ms) +
             (model.clock.firstFlag ? ", and a flag fell." : ". The clock kept running."),
         Notice::Offer::TreatAsPause);
}

void on(Change& change, const Play& play) {
  Model& model = change.model;
  const Instant at = instantOfTouch(model.timeline, play.stamp, model.current.game.lastEventAt());
  const auto* press = std::get_if<Press>(&play.command);
  if (!record(change, {at, play.command})) {
    // The waiting player's touch is a request, unless it is the bounce of their own press.
    if (press != nullptr && model.library.settings.spokenTime && at - model.current.game.lastEventAt() > 1s)
      on(change, TellTimes{});
    return;
  }
  if (press) {
    signal(change, press->player == Player::One ? Cue::PressOne : Cue::PressTwo);
    std::erase_if(model.notices, [](const Notice& notice) { return notice.offer != Notice::Offer::TakeOver; });
  }
  if (std::holds_alternative<Resume>(play.command)) showOnly(change, Screen::Face);
}

void on(Change& change, CallArbiter call) {
  on(change, Play{Pause{}, call.stamp});
  showOnly(change, Screen::Overlay);
}

void on(Change& change, TellTimes tell) {
  Model& model = change.model;
  const Player first = whiteOf(model.clock);
  const std::string times = timeOf(model.clock, first) + ". " + timeOf(model.clock, opponent(first)) + ".";
  announce(model, times);
  const Settings& settings = model.library.settings;
  if ((tell.aloud || settings.spokenTime) && !settings.silent) change.effects.emplace_back(Speak{times});
}

} // namespace flagfall
