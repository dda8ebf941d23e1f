#include "app/library.h"

#include "notation/fields.h"
#include "notation/text.h"

#include <utility>

namespace flagfall {
namespace {

struct Switch {
  std::string_view name;
  bool Settings::* member;
};

constexpr auto switches = std::to_array<Switch>({
    {"silent", &Settings::silent},
    {"press-sound", &Settings::pressSound},
    {"low-time-sound", &Settings::lowTimeSound},
    {"countdown-sound", &Settings::countdownSound},
    {"flag-sound", &Settings::flagSound},
    {"vibration", &Settings::vibration},
    {"spoken-time", &Settings::spokenTime},
    {"move-counter", &Settings::moveCounter},
    {"light", &Settings::light},
});

std::string line(std::string_view name, const std::string& value) { return std::string(name) + " " + value + "\n"; }

bool readSetting(Settings& kept, std::string_view name, Fields fields) {
  Settings settings = kept;
  const auto* found = std::ranges::find(switches, name, &Switch::name);
  if (found != switches.end()) {
    settings.*found->member = fields.flag();
  } else if (name == "layout") {
    settings.layout = fields.choice(Layout::Upright);
  } else if (name == "tenths") {
    settings.tenths = fields.choice(Tenths::Never);
  } else if (name == "read-from") {
    settings.readFrom = fields.choice(Edge::Left);
  } else {
    return false;
  }
  if (fields.complete()) kept = settings;
  return fields.complete();
}

bool readPastGame(std::vector<PastGame>& past, Fields fields) {
  PastGame game{.began = fields.number(0), .moves = fields.count()};
  if (const int result = fields.count(3); result > 0) game.result = static_cast<Result>(result - 1);
  game.control = fields.rest();
  if (fields.complete()) past.push_back(game);
  return fields.complete();
}

bool readLine(Library& library, Fields fields) {
  const std::string_view name = fields.word();
  if (name == "game") return readPastGame(library.past, fields);
  if (name != "recent" && name != "saved") return readSetting(library.settings, name, fields);
  // Left as text until the Time control screen needs it, so that a long list costs nothing at the start.
  (name == "recent" ? library.recent : library.saved).emplace_back(fields.rest());
  return true;
}

} // namespace

std::string printSettings(const Settings& settings) {
  std::string text;
  for (const Switch& item : switches) text += line(item.name, settings.*item.member ? "1" : "0");
  return text + line("layout", fieldsOf({std::to_underlying(settings.layout)})) +
         line("tenths", fieldsOf({std::to_underlying(settings.tenths)})) +
         line("read-from", fieldsOf({std::to_underlying(settings.readFrom)}));
}

std::string printControls(const Library& library) {
  std::string text;
  for (const std::string& control : library.recent) text += line("recent", control);
  for (const std::string& control : library.saved) text += line("saved", control);
  return text;
}

std::string printPastGames(const Library& library) {
  std::string text;
  for (const PastGame& game : library.past) {
    const int result = game.result ? std::to_underlying(*game.result) + 1 : 0;
    text += line("game", fieldsOf({game.began, game.moves, result}) + " " + game.control);
  }
  return text;
}

bool readInto(Library& library, std::string_view text) {
  bool sound = true;
  while (const auto next = takeLine(text)) sound = readLine(library, Fields(*next)) && sound;
  return sound && text.empty();
}

} // namespace flagfall
