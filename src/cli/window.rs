//! `stackmates`, `stackmates host` and `stackmates join`: the commands that open the window.

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use stackmates_invite::Method;
use stackmates_signaling::RoomCode;

use super::options::RuleFlags;
use crate::app::{self, InviteRequest, Start};
use crate::store::DataDir;
use stackmates_net::{RoomLink, ServerUrl};

#[derive(Args)]
pub struct Host {
    /// The room's code [default: six random characters]
    #[arg(long, value_name = "CODE", value_parser = RoomCode::from_pasted)]
    room: Option<RoomCode>,

    /// Use this server instead of running one inside the game
    #[arg(long, value_name = "URL")]
    server: Option<ServerUrl>,

    /// Get a link that works on the internet, through a tunnel or the router
    #[arg(long, value_name = "HOW", conflicts_with = "server", ignore_case = true)]
    #[arg(num_args = 0..=1, default_missing_value = "auto", value_parser = invite_parser())]
    invite: Option<InviteRequest>,

    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
pub struct Join {
    /// The room's code, or the link that its host copied
    #[arg(value_name = "CODE_OR_LINK")]
    link: RoomLink,

    /// The room's server [default: the last one used, this computer, or one on this network]
    #[arg(long, value_name = "URL")]
    server: Option<ServerUrl>,
}

fn invite_parser() -> impl TypedValueParser<Value = InviteRequest> {
    let names = ["auto"].into_iter().chain(Method::ALL.map(Method::name));
    let named =
        |name: String| Method::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(names).map(named).map(InviteRequest)
}

pub fn menu(data: DataDir) -> Result<()> {
    open(Start::Menu, data)
}

pub fn host(Host { room, server, invite, rules }: Host, data: DataDir) -> Result<()> {
    rules.note_unused();
    open(
        Start::Host {
            code: room.unwrap_or_else(RoomCode::random),
            server,
            rules: rules.rules().for_new_room(),
            invite,
        },
        data,
    )
}

pub fn join(Join { link, server }: Join, data: DataDir) -> Result<()> {
    open(Start::Join { code: link.code, server: server.or(link.server) }, data)
}

pub fn open(start: Start, data: DataDir) -> Result<()> {
    app::run(start, data).map_err(|cause| {
        anyhow!(
            "no window could be opened: {cause}. These commands need no display: \
             bot, arena, replay verify, replay diff, scenario, perft, profile and settings show (see --help)"
        )
    })
}
