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

/** Looks that one library asks for by a flag and another by a value. */
const LOOK_SYNONYMS: string[][] = groups(`
elevated raised shadow floating elevation
bordered outlined outline border
borderless unstyled plain flat bare frameless
rounded pill round circle circular
dense compact condensed small sm
bold strong semibold
striped zebra stripes`);

/**
 * What libraries call the same prop, the likeliest first. A flag is listed without its `is`, `has`,
 * `with` or `show`.
 */
export const PROP_SYNONYMS: string[][] = groups(`
variant appearance kind view look theme tone intent scheme status severity type color
color colorScheme colorPalette c textColor tone intent scheme variant
severity status tone intent type variant appearance color
disabled inactive
loading busy pending inProgress spinning
open opened visible show shown active expanded
defaultOpen defaultOpened initialOpen initiallyOpen defaultVisible defaultExpanded
checked selected active on toggled pressed
defaultChecked defaultSelected defaultToggled
required mandatory asterisk
invalid error validationStatus validationState status
errorMessage errorText error invalidText validationMessage
helperText helpText description hint caption help extra constraintText
fullWidth block fluid stretch stretched wide expand grow
leftIcon startIcon leadingIcon leadingVisual leftSection iconStart iconLeft iconBefore startContent startAdornment startDecorator startElement before prefix icon
rightIcon endIcon trailingIcon trailingVisual rightSection iconEnd iconRight iconAfter endContent endAdornment endDecorator endElement after suffix
onClose onDismiss onRequestClose onHide onOpenChange onCancel onRemove onDelete
onOk onConfirm onAccept onSubmit
onChange onValueChange onCheckedChange onSelect onSelectionChange onUpdate onToggle
onPageChange onChange
onClick onPress onSelect onAction onTap
closable dismissible dismissable closeButton removable
clearable allowClear clearButton clear
searchable search filterable filter filteringType
multiple multi multiSelect selectionMode mode
options items data dataSource rows
columns columnDefinitions headers headings cols
value activeKey selectedKey activeTabId selectedOption selectedIndex selected current
defaultValue defaultActiveKey defaultSelectedKey initialValue defaultIndex
value percent progress percentage now
page current currentPage currentPageIndex activePage value
total count pageCount totalPages pagesCount totalItems
min minValue minimum
max maxValue maximum
placement position side anchor location
gap spacing space gutter
direction orientation flexDirection layout
justify justifyContent
align alignItems textAlign ta
truncate ellipsis noWrap truncated
lineClamp noOfLines maxLines lines numberOfLines
level order as
src source url image
href to url link
duration autoClose timeout autoHideDuration delay
elevated raised shadow elevation
bordered border outlined
radius rounded borderRadius shape
striped stripedRows zebra
hoverable highlightOnHover hover interactive
stickyHeader sticky fixedHeader
centered center
title heading header headerText headline label text content
label title content text message
as component asChild render elementType tag`);

/** Style props that abbreviate a CSS property, besides those that `check` reads as one. */
export const CSS_ABBREVIATIONS: Record<string, string> = {
  ta: "text-align",
  td: "text-decoration",
  tt: "text-transform",
  fs: "font-style",
  pos: "position",
  miw: "min-width",
  maw: "max-width",
  mih: "min-height",
  mah: "max-height",
  minW: "min-width",
  maxW: "max-width",
  minH: "min-height",
  maxH: "max-height",
};

export const PART_SYNONYMS: string[][] = groups(`
Item Option Entry Tab Link
Content Body Panel Popup TabPanel
Trigger Anchor Button Target Toggle Tab
Title Heading Header Label
Description Caption Subtitle Text
Divider Separator
Row Tr
Cell Td
HeaderCell ColumnHeader Th
Head Header Thead
Body Tbody
Footer Actions Buttons
Root Provider Container`);

/** All that a prop's value may be a synonym in. */
export const VALUE_GROUPS: string[][] = [...VALUE_SYNONYMS, ...LOOK_SYNONYMS];
