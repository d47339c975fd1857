//! Logs to the browser's console. The desktop's `tracing-subscriber` would add its machinery for spans,
//! which the game has none of, to every player's download.

use std::fmt::{Debug, Write};

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

use crate::app::page;

struct Console(LevelFilter);

pub fn log_to_the_console() {
    let level = page::log_level().parse().unwrap_or(LevelFilter::WARN);
    tracing::subscriber::set_global_default(Console(level)).ok();
}

impl Subscriber for Console {
    fn enabled(&self, metadata: &Metadata) -> bool {
        !metadata.is_span()
            && *metadata.level() <= self.0
            && metadata.target().starts_with("stackmates")
    }

    fn event(&self, event: &Event) {
        let mut line = event.metadata().level().to_string();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            let _ = match field.name() {
                "message" => write!(line, " {value:?}"),
                name => write!(line, " {name}={value:?}"),
            };
        });
        page::log(&line);
    }

    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
