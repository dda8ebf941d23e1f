#include "orders.h"

// clang-format off
EM_JS_DEPS(orders, "$UTF8ToString")
EM_JS(void, orderBegin, (const char* name), { Module["orders"].push([UTF8ToString(name)]); })
EM_JS(void, orderNumber, (double value), { Module["orders"].at(-1).push(value); })
EM_JS(void, orderText, (const char* text, std::size_t length), { Module["orders"].at(-1).push(UTF8ToString(text, length)); })
// clang-format on

namespace flagfall {
namespace {

const char* nameOf(Errand errand) {
  switch (errand) {
  case Errand::ToggleFullScreen: return "toggleFullScreen";
  case Errand::Install: return "install";
  case Errand::TakeOver: return "takeOver";
  case Errand::ActivateUpdate: return "activateUpdate";
  case Errand::Reload: break;
  }
  return "reload";
}

void save(const Save& batch) {
  for (const Write& write : batch.writes) {
    write.value ? order("put", write.key, *write.value) : order("remove", write.key);
  }
  order("commit");
}

void play(Sound sound) {
  for (const Tone& tone : tonesOf(sound.cue))
    order("tone", tone.hertz, tone.after.count(), tone.length.count(), tone.gain);
}

} // namespace

void carryOut(const Effect& effect) {
  std::visit(Overloaded{
                 [](const Save& batch) { save(batch); },
                 [](const Load& load) { order("load", load.prefix); },
                 [](Sound sound) { play(sound); },
                 [](Vibrate vibrate) { order("vibrate", vibrate.length.count()); },
                 [](const Speak& speak) { order("speak", speak.text); },
                 [](const SendFile& file) { order(file.share ? "shareFile" : "download", file.name, file.text); },
                 [](const SendLink& link) { order(link.share ? "shareLink" : "copy", link.link); },
                 [](Errand errand) { order(nameOf(errand)); },
             },
             effect);
}

} // namespace flagfall
