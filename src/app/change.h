#pragma once

#include "app/action.h"

// Inside update(): one handler for each action, grouped by the file that holds them.
namespace flagfall {

// A model while one action is applied to it.
struct Change {
  Model& model;
  Effects effects;
  std::vector<Write> writes; // saved together at the end
  bool anchorDue = false;    // save even with nothing else to write

  Instant now() const { return model.timeline.now; }
};

// play.cpp
bool record(Change& change, const Event& event);
void keepTime(Change& change, bool wasVisible);
void noteTimeAway(Change& change);
void on(Change& change, const Play& play);
void on(Change& change, CallArbiter call);
void on(Change& change, TellTimes);

// next_game.cpp
void putAway(Change& change, const Record& record);
void takeUp(Change& change, Record record);
void on(Change& change, NewGame);
void on(Change& change, Rematch);
void on(Change& change, const ChooseControl& choice);
void on(Change& change, const OpenLink& open);
void on(Change& change, DiscardGame);
void on(Change& change, FinishGame finish);
void on(Change& change, KeepTimes);
void on(Change& change, ContinuePastGame);

// navigation.cpp
void showOnly(Change& change, Screen screen);
void notify(Change& change, std::string text, Notice::Offer offer = Notice::Offer::Nothing);
void withdraw(Change& change, Notice::Offer offer);
void offerUpdate(Change& change);
void on(Change& change, Open open);
void on(Change& change, Back);
void on(Change& change, DismissNotice);
void on(Change& change, AcceptOffer);
void on(Change& change, SendEnded ended);
void on(Change& change, const DeviceChanged& changed);

// forms.cpp
void on(Change& change, const TypeControl& typed);
void on(Change& change, const EditControl& edit);
void on(Change& change, const EditPosition& edit);
void on(Change& change, SetPosition);
void on(Change& change, const ChangeSettings& changed);

// shelves.cpp
void stockShelf(Model& model);
void forgetDeleted(Change& change);
void reviewPastGame(Change& change, const Loaded& loaded);
void on(Change& change, SaveControl);
void on(Change& change, DeleteControl deletion);
void on(Change& change, OpenPastGame open);
void on(Change& change, DeletePastGame deletion);
void on(Change& change, Undelete);
void on(Change& change, ExportCsv request);

// restore.cpp
void takeOver(Change& change);
void on(Change& change, const Loaded& loaded);
void on(Change& change, SaveEnded ended);
void on(Change& change, Displaced);

} // namespace flagfall
