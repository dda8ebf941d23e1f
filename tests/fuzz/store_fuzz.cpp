#include "../support/fake_browser.h"
#include "../support/store_file.h"
#include "app/captions.h"
#include "clock/correction.h"
#include "notation/csv.h"
#include "notation/fields.h"
#include "notation/link.h"

#include <cstdlib>

using namespace flagfall;

namespace {

void playOn(Table& table) {
  table.act(AcceptOffer{});
  table.act(Play{Resume{}});
  table.play(2, 7s);
  table.act(CallArbiter{});
  const Clock& clock = table.model.clock;
  if (statusOf(clock).empty() || adviceOn(table.model.current.game, clock).empty() ||
      csvOf(table.model.current.game, clock).empty())
    std::abort();
  for (const Player player : bothPlayers) captionsOf(clock, player);
  table.act(Open{Screen::TimeControl});
  table.act(Open{Screen::PastGames});
  table.act(OpenPastGame{0});

  // Whatever it made of the input, the app can read what it then saved.
  const bool nearTheEndOfTime = table.model.timeline.now > Instant(Duration(largestStoredNumber / 2));
  if (table.model.storage != Storage::Saving || nearTheEndOfTime) return;
  const Clock saved = clock;
  table.restart();
  if (table.model.clock != saved) std::abort();
}

} // namespace

// The input is a link if it begins with "#", and otherwise a whole store.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string text(data, size);
  Table table(FakeBrowser{.disk = diskIn(text)});
  if (text.starts_with('#')) table.act(OpenLink{text});
  if (const auto clock = readHandOver(text); clock && readHandOver(handOverLink(*clock)).value() != *clock)
    std::abort();
  playOn(table);
  return 0;
}
