//! Texts and icons exist.

use super::findings::{Findings, name_of};
use bocage_rules::{Effect, Message, Plan, Rulebook};

/// How every PNG of 64 by 64 pixels begins: the signature, then the header with its width and height.
const ICON_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x40\0\0\0\x40";

pub(super) fn check_registry(rules: &Rulebook, findings: &mut Findings) {
    let actions = rules.actions().iter().map(|own| (name_of(own), own.source(), [own.label(), own.help()], own.icon()));
    let conditions = rules.conditions().filter(|own| !own.is_helper() && !own.source().is_empty());
    let conditions = conditions
        .map(|own| (format!("{} `{}`", own.kind(), own.id()), own.source(), [own.label(), own.help()], own.icon()));
    for (culprit, source, texts, icon) in actions.chain(conditions) {
        if findings.covers(source) {
            texts.iter().for_each(|text| findings.require_text(&culprit, text));
            if !icon.starts_with(ICON_START) {
                findings.report(&culprit, "lacks an icon", "icon.png or icons/ID.png must be a PNG of 64 by 64 pixels");
            }
        }
    }
}

/// The texts that the HUD needs to preview a plan.
pub(super) fn check_plan(culprit: &str, plan: &Plan, findings: &mut Findings) {
    for (label, _) in plan.stages().filter_map(Plan::chance).flat_map(|chance| chance.terms()) {
        findings.require_text(culprit, &Message::new(label));
    }
    for (_, effect) in plan.effects() {
        if let Effect::ChangeStock { stock, .. } = effect {
            findings.require_text(culprit, &Message::new(&format!("stock-{stock}")));
        }
    }
}
