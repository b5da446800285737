import { CAMPAIGNS, campaignSettings } from "../../../content/cartomancy/powers/campaigns.ts";
import type { Settings } from "../../../rules/cartomancy/settings.ts";
import { moveButton, pressedIf, type Row } from "../../../ui/controls.ts";
import { t } from "../wording.ts";

/** One click sets the special suit, the powers and the vulnerabilities. */
export function campaignRow(current: Settings): Row {
  const buttons = Object.entries(CAMPAIGNS).map(([name, campaign]) => {
    const settings = campaignSettings(campaign);
    const isCurrent = JSON.stringify({ ...current, ...settings }) === JSON.stringify(current);
    const button = moveButton({ move: { type: "configure", settings } }, t(`powers.campaign.${name}`));
    return pressedIf({ ...button, name: `campaign-${name}` }, isCurrent);
  });
  return { heading: t("powers.campaign.heading"), buttons, hint: t("powers.campaign.about") };
}
