#pragma once

#include "app/effect.h"
#include "app/model.h"

namespace flagfall {

// Time has passed.
struct Tick {};

// A press, a pause or a correction.
struct Play {
  Command command;
  double stamp = 0; // of the touch or key, on the monotonic clock
};

// Pauses the clock if it runs, and opens the overlay.
struct CallArbiter {
  double stamp = 0;
};
struct TellTimes {
  bool aloud = false; // even where spoken time is off
};

struct NewGame {};
struct Rematch {};
struct ChooseControl {
  Control control;
};
struct OpenLink {
  std::string link; // from its "#" on
};
struct DiscardGame {};
struct FinishGame {
  Result result;
};
struct KeepTimes {};
// Takes up the unfinished game that is on the Record screen.
struct ContinuePastGame {};

struct Open {
  Screen screen;
};
struct Back {};
struct DismissNotice {};
struct AcceptOffer {};

struct TypeControl {
  std::string text;
};
struct EditControl {
  Control control;
  bool separately;
};
struct SaveControl {};
struct DeleteControl {
  std::size_t index;
};
struct EditPosition {
  Clock clock;
};
struct SetPosition {};
struct ChangeSettings {
  Settings settings;
};

struct OpenPastGame {
  std::size_t index;
};
struct DeletePastGame {
  std::size_t index;
};
struct Undelete {};
struct ExportCsv {
  bool share;
};

// Passed on to the browser as it is.
struct Ask {
  Effect effect;
};

struct Stored {
  std::string key;
  std::string value;
};

// The answer to a Load, in order of key.
struct Loaded {
  std::string prefix;
  std::vector<Stored> entries;
  bool readable = true;
  bool owned = true; // no other tab has the storage
};
struct SaveEnded {
  bool kept;
};
struct SendEnded {
  bool sent;
};
// Another tab has taken over.
struct Displaced {};
struct DeviceChanged {
  Device device;
};

using Action =
    std::variant<Tick, Play, CallArbiter, TellTimes, NewGame, Rematch, ChooseControl, OpenLink, DiscardGame, FinishGame,
                 KeepTimes, ContinuePastGame, Open, Back, DismissNotice, AcceptOffer, TypeControl, EditControl,
                 SaveControl, DeleteControl, EditPosition, SetPosition, ChangeSettings, OpenPastGame, DeletePastGame,
                 Undelete, ExportCsv, Ask, Loaded, SaveEnded, SendEnded, Displaced, DeviceChanged>;

} // namespace flagfall
