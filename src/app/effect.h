#pragma once

#include "app/cues.h"

#include <string>

// What the app asks of the browser, as plain data.
namespace flagfall {

struct Write {
  std::string key;
  std::optional<std::string> value; // none: remove every key that begins with `key`
  bool operator==(const Write&) const = default;
};

// All of the writes or none, and after the saves before it.
struct Save {
  std::vector<Write> writes;
  bool operator==(const Save&) const = default;
};
struct Load {
  std::string prefix;
  bool operator==(const Load&) const = default;
};
struct Sound {
  Cue cue;
  bool operator==(const Sound&) const = default;
};
struct Vibrate {
  Duration length;
  bool operator==(const Vibrate&) const = default;
};
struct Speak {
  std::string text;
  bool operator==(const Speak&) const = default;
};
struct SendFile {
  std::string name;
  std::string text;
  bool share; // or else download
  bool operator==(const SendFile&) const = default;
};
struct SendLink {
  std::string link;
  bool share; // or else copy
  bool operator==(const SendLink&) const = default;
};

enum class Errand : std::uint8_t { ToggleFullScreen, Install, TakeOver, ActivateUpdate, Reload };

using Effect = std::variant<Save, Load, Sound, Vibrate, Speak, SendFile, SendLink, Errand>;
using Effects = std::vector<Effect>;

} // namespace flagfall
