//! Takes the runtime's replies into the model, and tells the player of those that concern them.

use std::io;

use stackmates_invite::{Method, Status};
use stackmates_net::{Destination, ServerUrl};
use stackmates_signaling::RoomCode;

use super::application::App;
use super::effect::{HostRequest, InviteRequest, ServerEffect};
use super::message::Reply;
use super::navigation::{Navigation, Question, Venue};
use super::router::is_welcome;
use super::screens::{InviteDialog, TetrioImport, Viewer};
use super::servers::InviteState;
use crate::locale::Text;
use crate::store::{FileFault, FileProblem, Transfer};

impl App {
    pub(super) fn receive(&mut self, reply: Reply) {
        let model = &mut self.model;
        match reply {
            Reply::Records(records) => model.records = *records,
            Reply::SavedRoom(saved) => self.perform(ServerEffect::ConfirmRoom(saved)),
            Reply::WayBack(saved) => model.saved_room = saved,
            Reply::PartyRestored(party) => model.party = party,
            Reply::ReplayNotStored => self.warn(self.model.strings.get(Text::ReplaysNotStored)),
            Reply::DownloadRefused => self.ask(Question::notice(
                Text::DownloadRefusedTitle,
                self.model.strings.get(Text::DownloadRefused),
            )),
            Reply::ReplayListing(listing) => model.replay_listing = listing,
            Reply::ReplaySummary(path, summary) => {
                drop(model.replay_summaries.insert(path, *summary))
            }
            Reply::Room(snapshot) => model.room = Some(snapshot.into()),
            Reply::Solo(snapshot) => model.solo = Some(snapshot.into()),
            Reply::Server(status) => model.server = status,
            Reply::Addresses(own_server) => model.own_server = own_server,
            Reply::NearbyRooms(rooms) => model.nearby_rooms = rooms,
            // A failure may come in the middle of a match, so it takes no key.
            Reply::FileProblem(FileProblem::Unusable(error)) => {
                self.warn(self.model.strings.not_saved(FileFault::from(&error).cause))
            }
            // A damaged file is found only between matches, and its new place must stay up to be read.
            Reply::FileProblem(problem) => self.ask(Question::notice(
                Text::SettingsProblem,
                self.model.strings.file_problem(&problem),
            )),
            Reply::ReplayOpened(Ok(replay)) => self.open(Viewer::new(*replay)),
            Reply::ReplayOpened(Err(cause)) => {
                self.ask(Question::notice(Text::ReplaysDamaged, self.model.strings.cause(cause)))
            }
            Reply::TransferRead(Ok(transfer)) => self.offer_import(transfer),
            Reply::TransferRead(Err(error)) => self.ask(Question::notice(
                Text::TransferFailed,
                self.model.strings.transfer_error(&error),
            )),
            Reply::TetrioRead(Ok(config)) => {
                self.overlays.retain(|layer| layer.as_screen::<TetrioImport>().is_none());
                self.open(TetrioImport::offering(&config, &self.model.settings));
            }
            Reply::TetrioRead(Err(error)) => self.ask(Question::notice(
                Text::TransferFailed,
                self.model.strings.tetrio_error(&error),
            )),
            Reply::Exported(path) => {
                let text = model.strings.with(Text::TransferSaved, path.display().to_string());
                self.ask(Question::notice(Text::TransferTitle, text));
            }
            #[cfg(not(target_family = "wasm"))]
            Reply::PictureSaved(path) => {
                let text = model.strings.with(Text::PodiumSaved, path.display().to_string());
                self.ask(Question::notice(Text::PodiumSave, text));
            }
            Reply::Hosted(request, Ok(server)) => self.enter_hosted(request, server),
            Reply::Hosted(request, Err(error)) => self.offer_other_port(request, &error),
            Reply::InviteMethods(code, methods) => self.show_invite(code, methods),
            Reply::InviteChanged(state) => self.announce_invite(&state),
        }
    }

    /// A link can come from anyone, so nothing changes until the player has seen what would.
    fn offer_import(&mut self, transfer: Box<Transfer>) {
        let strings = &self.model.strings;
        let (settings, problems) = transfer.applied_to(&self.model.settings);
        let places =
            settings.differences(&self.model.settings).into_iter().map(|key| place_of(&key));
        let mut places = Vec::from_iter(places.map(|place| (place.key(), strings.get(place))));
        tiny_sort::unstable::sort(&mut places);
        places.dedup();
        let mut lines = Vec::from_iter(
            settings.nickname.map(|name| strings.with(Text::TransferName, name.to_string())),
        );
        lines.push(match places.is_empty() {
            true => strings.get(Text::TransferNoChanges),
            false => strings
                .with(Text::TransferChanges, strings.list(places.iter().map(|it| it.1.as_str()))),
        });
        if transfer.profile.id.is_some() {
            let (tally, scores) =
                (strings.tally(transfer.profile.tally.into()), transfer.scores.all().count());
            lines.push(strings.format(
                Text::TransferRecord,
                &[("tally", tally.into()), ("scores", scores.into())],
            ));
        }
        lines.extend(problems.iter().take(2).map(|problem| strings.problem(problem)));
        let question = Question::notice(Text::TransferQuestion, lines.join("\n"));
        self.ask(question.offer(Text::TransferImport, Navigation::Import(transfer)));
    }

    fn enter_hosted(
        &mut self,
        HostRequest { code, rules, invite, .. }: HostRequest,
        server: ServerUrl,
    ) {
        self.navigate(Navigation::Enter(
            Venue::Online(Destination::new(server, code.clone(), true)),
            rules,
        ));
        if let Some(InviteRequest(method)) = invite {
            self.perform(ServerEffect::OpenInvite {
                code: code.clone(),
                method,
                trusted_key: None,
            });
            self.perform(ServerEffect::ListInviteMethods(code));
        }
    }

    fn offer_other_port(&mut self, request: HostRequest, error: &io::Error) {
        tracing::warn!("the server could not start: {error}");
        let text = match error.kind() {
            io::ErrorKind::AddrInUse => self.model.strings.with(Text::HostPortInUse, request.port),
            _ => self.model.strings.with(Text::HostError, request.port),
        };
        let any_port = Navigation::Host(HostRequest { port: 0, ..request });
        self.ask(Question::notice(Text::HostFailed, text).offer(Text::HostOtherPort, any_port));
    }

    fn show_invite(&mut self, code: RoomCode, mut methods: Vec<Method>) {
        let in_use = self.model.server.invite.as_ref().map(|state| state.method);
        // The command line may have asked for one that is not installed, and its failure must show.
        methods.extend(in_use.filter(|method| !methods.contains(method)));
        let dialog =
            self.layer(InviteDialog::new(code, methods, in_use, self.model.environment.now));
        let place = self.overlays.iter().position(is_welcome).unwrap_or(self.overlays.len());
        self.overlays.insert(place, dialog);
    }

    /// A link may break or change in the middle of a match, so the news is only a warning line.
    fn announce_invite(&mut self, state: &InviteState) {
        let strings = &self.model.strings;
        let news = match &state.status {
            Status::Open { url, .. } => {
                tracing::info!(url, "the game is open to the internet");
                strings.with(Text::AnywhereNewLink, url)
            }
            Status::Failed(failure) => {
                let cause =
                    strings.invite_failure(failure, state.method, &self.model.settings.invite);
                tracing::warn!(cause, "the game is not open to the internet");
                cause
            }
            Status::UnknownHostKey(key) => {
                return tracing::info!(key.fingerprint, "asking about the host key");
            }
            Status::Opening | Status::Slow => return,
        };
        if self.overlays.last().is_none_or(|top| top.as_screen::<InviteDialog>().is_none()) {
            self.warn(news);
        }
    }
}

/// Returns the name of the place where a player finds the setting with this key in `settings.toml`.
fn place_of(key: &str) -> Text {
    match key.split('.').next() {
        Some("nickname") => Text::MenuNickname,
        Some("avatar") => Text::ProfileAvatar,
        Some(table) if table.starts_with("handling") => Text::SettingsHandling,
        Some("colours") => Text::ColoursTitle,
        Some("touch" | "buttons_upright" | "buttons_wide") => Text::SettingsTouch,
        Some("keys") => Text::SettingsKeyboard,
        Some("gamepad") => Text::SettingsGamepad,
        Some("keys_left") => Text::SettingsLeftHalf,
        Some("keys_right") => Text::SettingsRightHalf,
        _ => Text::SettingsGeneral,
    }
}
