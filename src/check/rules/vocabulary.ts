const groups = (text: string): string[][] => text.trim().split("\n").map((line) => line.split(" "));

/** What libraries call the same value, so that one from another library finds its counterpart. */
export const VALUE_SYNONYMS: string[][] = groups(`
danger destructive critical error negative bad alert
success positive good ok valid
warning attention caution warn notice
info informative information accent note
primary solid contained filled brand default
secondary default neutral soft tonal
ghost invisible subtle plain minimal quiet transparent tertiary text
outline outlined bordered stroke secondary default
muted subdued subtle secondary
xs xsmall extra-small tiny mini
sm small s compact condensed dense
md medium m default normal base regular middle
lg large l big spacious
xl xlarge extra-large huge
horizontal row inline
vertical column col block
start flex-start left leading
end flex-end right trailing
space-between between
center middle centre`);

export const PROP_SYNONYMS: string[][] = groups(`
variant appearance kind tone intent scheme status severity type
color colorScheme colorPalette tone intent scheme variant
disabled isDisabled inactive
loading isLoading busy isBusy pending
open isOpen opened visible show
checked isChecked selected isSelected active
required isRequired
invalid isInvalid error hasError validationStatus
fullWidth block isFullWidth fluid stretch
leftIcon startIcon leadingIcon leadingVisual leftSection iconStart iconBefore prefix icon
rightIcon endIcon trailingIcon trailingVisual rightSection iconEnd iconAfter suffix
onClose onDismiss onRequestClose onOpenChange onCancel
onChange onValueChange onCheckedChange onSelect onSelectionChange
onClick onPress onSelect onAction
gap spacing space
direction orientation
title heading label text content
as component asChild render`);

export const PART_SYNONYMS: string[][] = groups(`
Item Option Entry Tab Link
Content Body Panel Popup TabPanel
Trigger Anchor Button Target Toggle Tab
Title Heading Header Label
Description Caption Subtitle Text
Divider Separator
Footer Actions Buttons
Root Provider Container`);
