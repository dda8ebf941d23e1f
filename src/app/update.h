#pragma once

#include "app/action.h"

namespace flagfall {

// The first thing to do: read what is stored.
Effects start(Model& model, TimeReading reading);

// The only way in which the model changes.
Effects update(Model& model, const Action& action, TimeReading reading);

// How long until something shown is due to change; nothing while the app is idle.
std::optional<Duration> untilNextChange(const Model& model);

inline bool wantsScreenAwake(const Model& model) { return isUnderway(model.clock); }
inline bool wantsAudio(const Model& model) { return model.timeline.visible && !model.library.settings.silent; }

} // namespace flagfall
